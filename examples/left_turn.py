# An apple snake with a slip that is in no catalogue: its left turn has one minus sign too many.
from collections import deque

n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))

body = deque([(1, 1)])
down, across, second = 0, 1, 0
while True:
    second += 1
    row, column = body[-1][0] + down, body[-1][1] + across
    if row < 1 or column < 1 or row > n or column > n or (row, column) in body:
        break
    body.append((row, column))
    if (row, column) in apples:
        apples.remove((row, column))
    else:
        body.popleft()
    if turns.get(str(second)) == "D":
        down, across = across, -down
    elif turns.get(str(second)) == "L":
        down, across = -across, -down
print(second)
