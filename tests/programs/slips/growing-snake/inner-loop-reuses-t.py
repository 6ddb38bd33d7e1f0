# Line 23 stores a distance in t, which overwrites the length of the current run.
import sys

read = sys.stdin.readline
half = int(read())
plan = [read().split() for _ in range(int(read()))] + [["1000000000", "L"]]
DIRS = [(1, 0), (0, -1), (-1, 0), (0, 1)]
corners = [(0, 0)]
heading = 0
elapsed = 0
for item in plan:
    t = int(item[0])
    hx, hy = corners[-1]
    ux, uy = DIRS[heading]
    nearest = half + 1 - (hx * ux + hy * uy)
    for j in range(1, len(corners)):
        ax, ay = corners[j - 1][0] - hx, corners[j - 1][1] - hy
        bx, by = corners[j][0] - hx, corners[j][1] - hy
        if (ax * uy - ay * ux) * (bx * uy - by * ux) > 0:
            continue
        front = min(ax * ux + ay * uy, bx * ux + by * uy)
        if 0 < front < nearest:
            t = front
            nearest = front
    if nearest <= t:
        elapsed += nearest
        break
    elapsed += t
    corners.append((hx + ux * t, hy + uy * t))
    heading = (heading + (1 if item[1] == "R" else 3)) % 4
print(elapsed)
