# Line 20 uses a range that leaves out the high end of each old segment.
limit = int(input())
n = int(input())
pos = [0, 0]
axis = 0
sign = 1
body = [([0, 0], [0, 0])]
seconds = 0
i = 0
while True:
    if i < n:
        text, way = input().split()
        length = int(text)
    else:
        length, way = 3 * limit + 3, "L"
    i += 1
    other = 1 - axis
    free = limit + 1 - sign * pos[axis]
    for lo, hi in body:
        if pos[other] in range(lo[other], hi[other]):
            gap = lo[axis] - pos[axis] if sign > 0 else pos[axis] - hi[axis]
            if 0 < gap < free:
                free = gap
    if free <= length:
        seconds += free
        break
    end = pos[:]
    end[axis] += sign * length
    body.append((min(pos, end), max(pos, end)))
    pos = end
    seconds += length
    if (axis == 0 and way == "R") or (axis == 1 and way == "L"):
        sign = -sign
    axis = other
print(seconds)
