# Line 24 updates the bottom edge from the left edge instead of from itself.
import sys

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]


def area(cmd):
    x = y = d = 0
    left = right = top = bottom = 0
    for ch in cmd:
        if ch == "F":
            x += dx[d]
            y += dy[d]
            left = min(left, x)
            right = max(right, x)
            bottom = min(bottom, y)
            top = max(top, y)
        elif ch == "B":
            x -= dx[d]
            y -= dy[d]
            left = min(left, x)
            right = max(right, x)
            bottom = min(left, y)
            top = max(top, y)
        elif ch == "L":
            d = (d + 3) % 4
        elif ch == "R":
            d = (d + 1) % 4
    return (right - left) * (top - bottom)


for _ in range(int(sys.stdin.readline())):
    print(area(sys.stdin.readline()))
