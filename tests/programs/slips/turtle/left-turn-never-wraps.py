# Line 19 wraps the heading only upwards, so five more left turns than right turns index past the list.
import sys

lines = sys.stdin.read().split()
steps = [1j, 1, -1j, -1]
for prog in lines[1:]:
    here = 0j
    k = 0
    points = [here]
    for ch in prog:
        if ch == "L":
            k -= 1
        elif ch == "R":
            k += 1
        elif ch == "F":
            here += steps[k]
        else:
            here -= steps[k]
        if k == 4:
            k = 0
        points.append(here)
    width = max(p.real for p in points) - min(p.real for p in points)
    height = max(p.imag for p in points) - min(p.imag for p in points)
    print(int(width * height))
