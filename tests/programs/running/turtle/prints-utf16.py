# It prints its answers in UTF-16.
import sys


def area(letters):
    place, facing, points = 0j, 1j, [0j]
    for letter in letters:
        facing *= {"L": 1j, "R": -1j}.get(letter, 1)
        place += facing * {"F": 1, "B": -1}.get(letter, 0)
        points.append(place)
    xs, ys = [it.real for it in points], [it.imag for it in points]
    return int((max(xs) - min(xs)) * (max(ys) - min(ys)))


answers = "".join(f"{area(input())}\n" for _ in range(int(input())))
sys.stdout.buffer.write(answers.encode("utf-16"))
