from collections import deque

n = int(input())
apples = set()
for _ in range(int(input())):
    apples.add(tuple(map(int, input().split())))
turns = dict(input().split() for _ in range(int(input())))

steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
body = deque([(1, 1)])
row, col, way, time = 1, 1, 0, 0
while True:
    time += 1
    row += steps[way][0]
    col += steps[way][1]
    if row < 1 or row > n or col < 1 or col >= n or (row, col) in body:
        break
    body.append((row, col))
    if (row, col) in apples:
        apples.remove((row, col))
    else:
        body.popleft()
    if str(time) in turns:
        way = (way + (1 if turns[str(time)] == "D" else 3)) % 4
print(time)
