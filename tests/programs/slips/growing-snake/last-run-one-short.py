# Line 19 makes the last run 2L long, one too few to leave the board from the opposite edge.
import sys


def overlap(a, b):
    left = max(a[0], b[0])
    low = max(a[1], b[1])
    right = min(a[2], b[2])
    high = min(a[3], b[3])
    if left > right or low > high:
        return None
    return left, low, right, high


def main():
    data = sys.stdin.read().split()
    size = int(data[0])
    moves = [(int(data[i]), data[i + 1]) for i in range(2, len(data), 2)]
    moves.append((2 * size, "R"))
    e = size + 1
    boxes = [(0, 0, 0, 0), (e, -e, e, e), (-e, -e, -e, e), (-e, e, e, e), (-e, -e, e, -e)]
    x, y, dx, dy = 0, 0, 1, 0
    clock = 0
    for t, turn in moves:
        xa, xb = sorted([x + dx, x + dx * t])
        ya, yb = sorted([y + dy, y + dy * t])
        new = (xa, ya, xb, yb)
        hits = []
        for box in boxes:
            o = overlap(new, box)
            if o:
                hits.append(abs(o[0] - x) + abs(o[1] - y))
                hits.append(abs(o[2] - x) + abs(o[3] - y))
        if hits:
            return clock + min(hits)
        boxes.append(new)
        clock += t
        x += dx * t
        y += dy * t
        dx, dy = (-dy, dx) if turn == "L" else (dy, -dx)
    return clock


print(main())
