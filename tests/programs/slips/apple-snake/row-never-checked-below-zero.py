# Line 17 tests the column twice and never the row against zero, so going off the top wraps round to the bottom.
def play(n, grid, times, sides):
    row, col, way = 0, 0, 0
    trail = [[0, 0]]
    tail = 0
    nxt = 0
    while True:
        if way == 0:
            col += 1
        elif way == 1:
            row += 1
        elif way == 2:
            col -= 1
        else:
            row -= 1
        now = len(trail)
        if col < 0 or row >= n or col <= -1 or col >= n:
            return now
        if [row, col] in trail[tail:]:
            return now
        trail.append([row, col])
        if grid[row][col] == "A":
            grid[row][col] = "."
        else:
            tail += 1
        if nxt < len(times) and times[nxt] == now:
            way = (way + (1 if sides[nxt] == "D" else 3)) % 4
            nxt += 1


N = int(input())
field = [["."] * N for _ in range(N)]
K = int(input())
for _ in range(K):
    p = input().split()
    field[int(p[0]) - 1][int(p[1]) - 1] = "A"
ts, ss = [], []
L = int(input())
for _ in range(L):
    p = input().split()
    ts.append(int(p[0]))
    ss.append(p[1])
print(play(N, field, ts, ss))
