# Line 11 reads only the first two characters of a turn's time, and line 16 starts the length at 0 instead of 1.
n = int(input())
has_apple = [[False] * (n + 2) for _ in range(n + 2)]
entered = [[-99999] * (n + 2) for _ in range(n + 2)]
for _ in range(int(input())):
    i, j = map(int, input().split())
    has_apple[i][j] = True
change = [""] * 10200
for _ in range(int(input())):
    line = input().strip()
    change[int(line[:2])] = line[-1]

ways = [(0, 1), (1, 0), (0, -1), (-1, 0)]
i, j = 1, 1
entered[1][1] = 0
length = 0
sec = 1
while True:
    i += ways[0][0]
    j += ways[0][1]
    if i in (0, n + 1) or j in (0, n + 1):
        break
    if sec - entered[i][j] <= length:
        break
    entered[i][j] = sec
    if has_apple[i][j]:
        has_apple[i][j] = False
        length += 1
    if change[sec] == "D":
        ways = ways[1:] + ways[:1]
    if change[sec] == "L":
        ways = ways[3:] + ways[:3]
    sec += 1
print(sec)
