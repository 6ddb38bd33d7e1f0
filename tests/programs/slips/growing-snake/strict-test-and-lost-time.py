# Line 32 misses a death in the last second of a run, and line 39 assigns the final run's time instead of adding it.
class Snake:
    def __init__(self, size):
        self.size = size
        self.x = self.y = self.age = 0
        self.v = (1, 0)
        self.parts = []

    def room(self):
        vx, vy = self.v
        out = [self.size + 1 - self.x * vx - self.y * vy]
        for part in self.parts:
            px = min(max(self.x, part["w"]), part["e"])
            py = min(max(self.y, part["s"]), part["n"])
            k = abs(px - self.x) + abs(py - self.y)
            if k > 0 and (self.x + k * vx, self.y + k * vy) == (px, py):
                out.append(k)
        return min(out)

    def walk(self, t):
        w, e = sorted((self.x, self.x + self.v[0] * t))
        s, n = sorted((self.y, self.y + self.v[1] * t))
        self.parts.append({"w": w, "e": e, "s": s, "n": n})
        self.x += self.v[0] * t
        self.y += self.v[1] * t
        self.age += t


snake = Snake(int(input()))
for _ in range(int(input())):
    t, side = input().split()
    if snake.room() < int(t):
        snake.age += snake.room()
        break
    snake.walk(int(t))
    a, b = snake.v
    snake.v = (-b, a) if side == "L" else (b, -a)
else:
    snake.age = snake.room()
print(snake.age)
