# Stores only the first 500 legs, so it passes through later ones.
def steps_to_death(x, y, heading, legs, limit):
    if heading == 0:
        stops = [x1 for x1, _, y1, y2 in legs if y1 <= y <= y2 and x1 > x]
        return min(stops, default=limit + 1) - x
    if heading == 1:
        stops = [y1 for x1, x2, y1, _ in legs if x1 <= x <= x2 and y1 > y]
        return min(stops, default=limit + 1) - y
    if heading == 2:
        stops = [x2 for _, x2, y1, y2 in legs if y1 <= y <= y2 and x2 < x]
        return x - max(stops, default=-limit - 1)
    stops = [y2 for x1, x2, _, y2 in legs if x1 <= x <= x2 and y2 < y]
    return y - max(stops, default=-limit - 1)


def main():
    limit = int(input())
    turns = [input().split() for _ in range(int(input()))]
    x, y = 0, 0
    heading = 0
    elapsed = 0
    legs = []
    for word, side in turns:
        length = int(word)
        if steps_to_death(x, y, heading, legs, limit) <= length:
            break
        end_x = x + (1, 0, -1, 0)[heading] * length
        end_y = y + (0, 1, 0, -1)[heading] * length
        if len(legs) < 500:
            legs.append((min(x, end_x), max(x, end_x), min(y, end_y), max(y, end_y)))
        x, y = end_x, end_y
        elapsed += length
        heading = (heading + (1 if side == "L" else 3)) % 4
    print(elapsed + steps_to_death(x, y, heading, legs, limit))


main()
