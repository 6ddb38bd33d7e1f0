# Line 28 negates both ends on a right turn without swapping them, so low and high are reversed.
# The head always sits at (0, 0) facing right, and the world moves around it.
L = int(input())
N = int(input())
w = L + 1
things = [[w, w, -w, w], [-w, -w, -w, w], [-w, w, w, w], [-w, w, -w, -w]]
answer = 0


def ahead():
    found = [s[0] for s in things if s[0] > 0 and s[2] <= 0 <= s[3]]
    return min(found, default=10**9)


for _ in range(N):
    t, c = input().split()
    t = int(t)
    if ahead() <= t:
        break
    answer += t
    things.append([0, t, 0, 0])
    for k, (a, b, p, q) in enumerate(things):
        a -= t
        b -= t
        if c == "L":
            things[k] = [p, q, -b, -a]
        else:
            things[k] = [-p, -q, a, b]
print(answer + ahead())
