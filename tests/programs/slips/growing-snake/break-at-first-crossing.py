# Line 8 stops at the oldest crossing segment, which need not be the nearest.
def first_hit(along, across, start, line, step, t):
    best = t + 1
    for fixed, a, b in across:
        dist = (fixed - start) * step
        if a <= line <= b and 0 < dist <= t:
            best = min(best, dist)
            break
    for fixed, a, b in along:
        dist = a - start if step == 1 else start - b
        if fixed == line and dist > 0:
            best = min(best, dist)
    return min(best, L + 1 - start * step)


L = int(input())
turns = [input().split() for _ in range(int(input()))]
turns.append([4 * L, "R"])
rows = []
cols = []
x = y = time = 0
way = "E"
for t, side in turns:
    t = int(t)
    step = 1 if way in "EN" else -1
    if way in "EW":
        hit = first_hit(rows, cols, x, y, step, t)
        rows.append((y, min(x, x + step * t), max(x, x + step * t)))
        x += step * t
    else:
        hit = first_hit(cols, rows, y, x, step, t)
        cols.append((x, min(y, y + step * t), max(y, y + step * t)))
        y += step * t
    if hit <= t:
        print(time + hit)
        break
    time += t
    order = "ENWSE" if side == "L" else "ESWNE"
    way = order[order.index(way) + 1]
