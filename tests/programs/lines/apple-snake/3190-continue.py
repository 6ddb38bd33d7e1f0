N = int(input())
K = int(input())
apples = [list(map(int, input().split())) for _ in range(K)]
L = int(input())
cmds = [input().split() for _ in range(L)]
DIR = [(0, 1), (1, 0), (0, -1), (-1, 0)]
def play():
    body = [[1, 1]]
    d = t = 0
    while True:
        t += 1
        head = [body[-1][0] + DIR[d][0], body[-1][1] + DIR[d][1]]
        if not (1 <= head[0] <= N and 1 <= head[1] <= N) or head in body:
            return t
        body.append(head)
        if head in apples:
            apples.remove(head)
            continue
        body.pop(0)
        if cmds and int(cmds[0][0]) == t:
            d = (d + (1 if cmds.pop(0)[1] == 'D' else -1)) % 4
print(play())
