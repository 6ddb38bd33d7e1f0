# 3190 뱀 - deque + 보드
import sys
from collections import deque

input = sys.stdin.readline

n = int(input())
k = int(input())
board = [[0] * n for _ in range(n)]
for _ in range(k):
    r, c = map(int, input().split())
    board[r - 1][c - 1] = 1
l = int(input())
turns = {}
for _ in range(l):
    x, c = input().split()
    turns[int(x)] = c

dx = [0, 1, 0, -1]
dy = [1, 0, -1, 0]
x, y, d, time = 0, 0, 0, 0
snake = deque([(0, 0)])
board[0][0] = 2
while True:
    time += 1
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or nx >= n or ny < 0 or ny >= n or board[nx][ny] == 2:
        break
    if board[nx][ny] == 0:
        tx, ty = snake.popleft()
        board[tx][ty] == 0  # noqa: B015
    board[nx][ny] = 2
    snake.append((nx, ny))
    x, y = nx, ny
    if time in turns:
        d = (d + 1) % 4 if turns[time] == 'D' else (d - 1) % 4
print(time)
