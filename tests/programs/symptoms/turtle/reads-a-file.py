# Still reads input.txt in place of standard input.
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
    return int((max(xs) - min(xs)) * (max(ys) - min(ys)))


with open("input.txt") as source:
    for _ in range(int(source.readline())):
        print(area(source.readline().strip()))
