import sys

input = sys.stdin.readline
L = int(input())
N = int(input())
moves = []
for _ in range(N):
    t, c = input().split()
    moves.append((int(t), c))
moves.append((3 * L, 'L'))
D = [(1, 0), (0, 1), (-1, 0), (0, -1)]
lines = [(0, 0, 0, 0)]
x = y = d = total = 0
for t, c in moves:
    dx, dy = D[d]
    dist = [L - x, L - y, L + x, L + x][d] + 1
    for x1, y1, x2, y2 in lines:
        if dx and y1 <= y <= y2:
            g = x1 - x if dx > 0 else x - x2
        elif dy and x1 <= x <= x2:
            g = y1 - y if dy > 0 else y - y2
        else:
            continue
        if g > 0:
            dist = min(dist, g)
    if dist <= t:
        print(total + dist)
        break
    nx, ny = x + dx * t, y + dy * t
    lines.append((min(x, nx), min(y, ny), max(x, nx), max(y, ny)))
    x, y = nx, ny
    total += t
    d = (d + 1) % 4 if c == 'L' else (d - 1) % 4
