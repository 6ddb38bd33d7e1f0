# Line 27 looks at the next turn without checking that one is left.
N = int(input())
K = int(input())
food = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
todo = [input().split() for _ in range(L)]

right_of = {"R": "D", "D": "L", "L": "U", "U": "R"}
left_of = {v: k for k, v in right_of.items()}
step = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}

worm = [[1, 1]]
facing = "R"
cnt = 0
over = False
while not over:
    cnt += 1
    head = [worm[-1][0] + step[facing][0], worm[-1][1] + step[facing][1]]
    if head in worm or 0 in head or N + 1 in head:
        over = True
        continue
    worm.append(head)
    if head in food:
        food.remove(head)
    else:
        del worm[0]
    if int(todo[0][0]) == cnt:
        side = todo.pop(0)[1]
        facing = left_of[facing] if side == "L" else right_of[facing]
print(cnt)
