# Steers by an angle that is never reduced, with too few digits of pi: it drifts after many turns.
from math import cos, sin

for _ in range(int(input())):
    angle, xs, ys = 0.0, [0.0], [0.0]
    for letter in input().strip():
        if letter in "LR":
            angle += 3.141592 / 2 * (1 if letter == "R" else -1)
        else:
            step = 1 if letter == "F" else -1
            xs.append(xs[-1] + step * sin(angle))
            ys.append(ys[-1] + step * cos(angle))
    print(round((max(xs) - min(xs)) * (max(ys) - min(ys))))
