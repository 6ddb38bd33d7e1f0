import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

for program in sys.stdin.read().split()[1:]:
    x = y = heading = width = height = 0
    for letter in program:
        heading = (heading + {"R": 1, "L": 3}.get(letter, 0)) % 4
        pace = {"F": 1, "B": -1}.get(letter, 0)
        x, y = x + pace * STEPS[heading][0], y + pace * STEPS[heading][1]
        width, height = max(width, x), max(height, y)
    print(width * height)
