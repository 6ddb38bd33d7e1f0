# Line 16 uses the already overwritten vx when turning left.
def solve():
    s = input()
    vx, vy = 0, 1
    pos = [0, 0]
    lo = [0, 0]
    hi = [0, 0]
    for i in range(len(s)):
        if s[i] == "R":
            old = vx
            vx = vy
            vy = -old
        elif s[i] == "L":
            old = vx
            vx = -vy
            vy = vx
        elif s[i] == "F":
            pos[0] += vx
            pos[1] += vy
        else:
            pos[0] -= vx
            pos[1] -= vy
        for k in range(2):
            lo[k] = min(lo[k], pos[k])
            hi[k] = max(hi[k], pos[k])
    print((hi[0] - lo[0]) * (hi[1] - lo[1]))


for _ in range(int(input())):
    solve()
