# It answers, and then waits for Enter.


def area(letters):
    place, facing, points = 0j, 1j, [0j]
    for letter in letters:
        facing *= {"L": 1j, "R": -1j}.get(letter, 1)
        place += facing * {"F": 1, "B": -1}.get(letter, 0)
        points.append(place)
    xs, ys = [it.real for it in points], [it.imag for it in points]
    return int((max(xs) - min(xs)) * (max(ys) - min(ys)))


for _ in range(int(input())):
    print(area(input()))
input()
