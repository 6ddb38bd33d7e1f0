reach = int(input())
orders = [input().split() for _ in range(int(input()))]
orders.append([2 * reach, "L"])

x, y, dx, dy, time = 0, 0, 1, 0, 0
legs = [(0, 0, 0, 0)]
for length, turn in orders:
    length = int(length)
    crash = reach + 1 - (x * dx + y * dy)
    for x1, y1, x2, y2 in legs:
        if dx != 0 and y1 <= y <= y2:
            gap = min((x1 - x) * dx, (x2 - x) * dx)
        elif dy != 0 and x1 <= x <= x2:
            gap = min((y1 - y) * dy, (y2 - y) * dy)
        else:
            continue
        if gap > 0:
            crash = min(crash, gap)
    if crash <= length:
        time += crash
        break
    nx, ny = x + dx * length, y + dy * length
    legs.append((min(x, nx), min(y, ny), max(x, nx), max(y, ny)))
    x, y, time = nx, ny, time + length
    dx, dy = (-dy, dx) if turn == "L" else (dy, -dx)
print(time)
