STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

for _ in range(int(input())):
    x, y, way = 0, 0, 0
    xs, ys = [0], [0]
    for letter in input():
        if letter == "F":
            x += STEPS[way][0]
            y += STEPS[way][1]
        elif letter == "B":
            x -= STEPS[way][0]
            y -= STEPS[way][1]
        elif letter == "R":
            way = (way + 1) % 4
        else:
            way = abs(way - 1)
        xs.append(x)
        ys.append(y)
    print((max(xs) - min(xs)) * (max(ys) - min(ys)))
