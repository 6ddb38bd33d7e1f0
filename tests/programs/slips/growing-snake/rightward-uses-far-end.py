# Line 17 measures a rightward hit to the right end of the old segment instead of its left end.
L = int(input())
N = int(input())
cmds = []
for _ in range(N):
    a, b = input().split()
    cmds.append((int(a), b))
cmds.append((10**9, "L"))

lines = []
x = y = d = total = 0
for t, side in cmds:
    if d == 0:
        die = L - x + 1
        for x1, x2, y1, y2 in lines:
            if y1 <= y <= y2 and x1 > x:
                die = min(die, x2 - x)
        nx, ny = x + t, y
    elif d == 1:
        die = L - y + 1
        for x1, x2, y1, y2 in lines:
            if x1 <= x <= x2 and y1 > y:
                die = min(die, y1 - y)
        nx, ny = x, y + t
    elif d == 2:
        die = x + L + 1
        for x1, x2, y1, y2 in lines:
            if y1 <= y <= y2 and x2 < x:
                die = min(die, x - x2)
        nx, ny = x - t, y
    else:
        die = y + L + 1
        for x1, x2, y1, y2 in lines:
            if x1 <= x <= x2 and y2 < y:
                die = min(die, y - y2)
        nx, ny = x, y - t
    if die <= t:
        print(total + die)
        break
    lines.append((min(x, nx), max(x, nx), min(y, ny), max(y, ny)))
    x, y = nx, ny
    total += t
    d = (d + 1) % 4 if side == "L" else (d - 1) % 4
