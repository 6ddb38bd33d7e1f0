# Line 21 discards the apple with row and column swapped, so the eaten apple stays and its mirror image goes.
import sys

tokens = iter(sys.stdin.read().split())
size = int(next(tokens))
apples = {(int(next(tokens)), int(next(tokens))) for _ in range(int(next(tokens)))}
plan = {}
for _ in range(int(next(tokens))):
    when = int(next(tokens))
    plan[when] = next(tokens)

body = [(1, 1)]
vy, vx = 0, 1
for second in range(1, 20000):
    y, x = body[0][0] + vy, body[0][1] + vx
    if min(y, x) < 1 or max(y, x) > size or (y, x) in body:
        print(second)
        break
    body.insert(0, (y, x))
    if (y, x) in apples:
        apples.discard((x, y))
    else:
        body.pop()
    if plan.get(second) == "D":
        vy, vx = vx, -vy
    elif plan.get(second) == "L":
        vy, vx = -vx, vy
