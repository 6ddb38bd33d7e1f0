# Line 15 makes a left turn from west face north instead of south.
t = int(input())
for _ in range(t):
    order = input().strip()
    face = "N"
    x = 0
    y = 0
    xs = [0]
    ys = [0]
    for c in order:
        if c == "L":
            if face == "N":
                face = "W"
            elif face == "W":
                face = "N"
            elif face == "S":
                face = "E"
            else:
                face = "N"
        elif c == "R":
            if face == "N":
                face = "E"
            elif face == "E":
                face = "S"
            elif face == "S":
                face = "W"
            else:
                face = "N"
        else:
            step = 1 if c == "F" else -1
            if face == "N":
                y += step
            elif face == "S":
                y -= step
            elif face == "E":
                x += step
            else:
                x -= step
            xs.append(x)
            ys.append(y)
    print((max(xs) - min(xs)) * (max(ys) - min(ys)))
