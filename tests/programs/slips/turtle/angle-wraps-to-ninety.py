# Line 22 wraps a negative angle to 90 instead of 270.
move = {0: (0, 1), 90: (1, 0), 180: (0, -1), 270: (-1, 0)}
n = int(input())
while n > 0:
    n -= 1
    angle = 0
    path = [(0, 0)]
    for letter in input():
        px, py = path[-1]
        a, b = move[angle]
        if letter == "F":
            path.append((px + a, py + b))
        if letter == "B":
            path.append((px - a, py - b))
        if letter == "R":
            angle += 90
        if letter == "L":
            angle -= 90
        if angle == 360:
            angle = 0
        if angle < 0:
            angle = -angle
    path.sort()
    w = path[-1][0] - path[0][0]
    path.sort(key=lambda p: p[1])
    h = path[-1][1] - path[0][1]
    print(w * h)
