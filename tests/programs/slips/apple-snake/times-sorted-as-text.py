# Line 12 sorts the turns while their times are still text, so 10 comes before 8.
import sys
from collections import deque

read = sys.stdin.readline
n = int(read())
apple = set()
for _ in range(int(read())):
    a, b = read().split()
    apple.add(complex(int(b), int(a)))
events = [tuple(read().split()) for _ in range(int(read()))]
events.sort()
events.append(("99999", "D"))


def run():
    q = deque([1 + 1j])
    v = 1
    t = 0
    for until, side in events:
        while t < int(until):
            t += 1
            z = q[-1] + v
            if z in q or not (1 <= z.real <= n and 1 <= z.imag <= n):
                return t
            q.append(z)
            if z in apple:
                apple.remove(z)
            else:
                q.popleft()
        v *= 1j if side == "D" else -1j
    return t


print(run())
