# Line 32 is indented into the no-apple branch, so a turn is skipped when an apple is eaten in that second.
from collections import deque

n = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(int(input())):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
turn = {}
for _ in range(int(input())):
    x, c = input().split()
    turn[int(x)] = 1 if c == "D" else -1

dr = [0, 1, 0, -1]
dc = [1, 0, -1, 0]
snake = deque([(0, 0)])
board[0][0] = 2
r = c = d = time = 0
while True:
    time += 1
    r += dr[d]
    c += dc[d]
    if not (0 <= r < n and 0 <= c < n) or board[r][c] == 2:
        break
    snake.append((r, c))
    if board[r][c] == 1:
        board[r][c] = 2
    else:
        board[r][c] = 2
        a, b = snake.popleft()
        board[a][b] = 0
        d = (d + turn.get(time, 0)) % 4
print(time)
