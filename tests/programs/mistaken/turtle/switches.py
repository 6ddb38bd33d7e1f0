# Collects the visited coordinates and measures them at the end, with a switch for each mistake.
MISTAKES = "@MISTAKES@"
ON = MISTAKES.split(",")
START_LEFT_OUT = "start-left-out" in ON
MAXIMA_ONLY = "maxima-only" in ON
END_POINT_ONLY = "end-point-only" in ON
COUNTS_CELLS = "counts-cells" in ON
BACK_TURNS_AROUND = "back-turns-around" in ON
BOX_CARRIES_OVER = "box-carries-over" in ON
POSITION_CARRIES_OVER = "position-carries-over" in ON


def walk(program, x, y):
    dx, dy = 0, 1
    points = []
    for letter in program:
        if letter == "L":
            dx, dy = -dy, dx
        elif letter == "R":
            dx, dy = dy, -dx
        elif letter == "F":
            x, y = x + dx, y + dy
            points.append((x, y))
        else:
            x, y = x - dx, y - dy
            points.append((x, y))
            if BACK_TURNS_AROUND:
                dx, dy = -dx, -dy
    if END_POINT_ONLY:
        points = [(x, y)]
    if not START_LEFT_OUT:
        points += [(0, 0), (x, y)]
    return points, (x, y)


def side(values):
    length = max(values, default=0)
    if not MAXIMA_ONLY:
        length -= min(values, default=0)
    return length + 1 if COUNTS_CELLS else length


def main():
    xs = set()
    ys = set()
    position = (0, 0)
    for _ in range(int(input())):
        if not BOX_CARRIES_OVER:
            xs.clear()
            ys.clear()
        if not POSITION_CARRIES_OVER:
            position = (0, 0)
        points, position = walk(input().strip(), *position)
        for x, y in points:
            xs.add(x)
            ys.add(y)
        print(side(xs) * side(ys))


main()
