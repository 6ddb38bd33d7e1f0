# Prints labelled debug lines before each answer, and is otherwise right.
def area(program):
    position = 0j
    heading = 1j
    trail = [position]
    for letter in program:
        if letter == "F":
            position += heading
        elif letter == "B":
            position -= heading
        elif letter == "L":
            heading *= 1j
        else:
            heading *= -1j
        trail.append(position)
    xs = [point.real for point in trail]
    ys = [point.imag for point in trail]
    print("x range:", int(min(xs)), int(max(xs)))
    print("y range:", int(min(ys)), int(max(ys)))
    return int((max(xs) - min(xs)) * (max(ys) - min(ys)))


for _ in range(int(input())):
    print(area(input().strip()))
