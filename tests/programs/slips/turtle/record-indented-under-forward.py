# Line 21 is indented into the forward branch, so points reached backwards are not recorded.
class Turtle:
    def __init__(self):
        self.r = 0
        self.c = 0
        self.way = 0
        self.seen = {(0, 0)}

    def do(self, op):
        dr, dc = [(-1, 0), (0, -1), (1, 0), (0, 1)][self.way]
        if op == "L":
            self.way = (self.way + 1) % 4
        elif op == "R":
            self.way = (self.way - 1) % 4
        elif op == "B":
            self.r -= dr
            self.c -= dc
        elif op == "F":
            self.r += dr
            self.c += dc
            self.seen.add((self.r, self.c))


results = []
for _ in range(int(input())):
    tt = Turtle()
    for op in input():
        tt.do(op)
    rows = [p[0] for p in tt.seen]
    cols = [p[1] for p in tt.seen]
    results.append((max(rows) - min(rows)) * (max(cols) - min(cols)))
print(*results, sep="\n")
