# Legs filed by axis, in which the later leg owns each corner, with a switch for each mistake.
import itertools

MISTAKES = "@MISTAKES@"
ON = MISTAKES.split(",")
STOPS_AFTER_LAST_TURN = "stops-after-last-turn" in ON
REPEATS_TURNS = "repeats-turns" in ON
LAST_RUN_IGNORES_BODY = "last-run-ignores-body" in ON
LAST_RUN_TOO_SHORT = "last-run-too-short" in ON
WALL_ONE_EARLY = "wall-one-early" in ON
WALL_BEFORE_BODY = "wall-before-body" in ON
START_CELL_FREE = "start-cell-free" in ON
MISSES_SAME_LINE = "misses-same-line" in ON
OLDEST_HIT = "oldest-hit" in ON
ONE_WAY_TURNS = "one-way-turns" in ON
OVERFLOW_32 = "overflow-32" in ON
ONE_SECOND_SHORT = "one-second-short" in ON


class Snake:
    def __init__(self, limit):
        self.wall = limit if WALL_ONE_EARLY else limit + 1
        self.head = [0, 0]
        self.heading = 0
        self.elapsed = 0
        self.legs = []

    def bites(self, axis, sign, length):
        """Yields the steps to each leg within reach, oldest leg first."""
        along = self.head[axis]
        across = self.head[1 - axis]
        for old_axis, level, low, high in self.legs:
            if old_axis != axis:
                if not low <= across <= high:
                    continue
                steps = (level - along) * sign
            elif level == across and not MISSES_SAME_LINE:
                steps = low - along if sign > 0 else along - high
            else:
                continue
            if 1 <= steps <= length:
                yield steps

    def survives(self, length, mind_body):
        axis = self.heading % 2
        sign = 1 if self.heading < 2 else -1
        start = self.head[axis]
        deaths = []
        if self.wall - start * sign <= length:
            deaths.append(self.wall - start * sign)
        if mind_body and not (WALL_BEFORE_BODY and deaths):
            for steps in self.bites(axis, sign, length):
                deaths.append(steps)
                if OLDEST_HIT:
                    break
        if deaths:
            self.elapsed += min(deaths)
            return False
        low, high = sorted((start, start + sign * (length - 1)))
        if START_CELL_FREE and self.elapsed == 0:
            low = 1
        if low <= high:
            self.legs.append((axis, self.head[1 - axis], low, high))
        self.head[axis] += sign * length
        self.elapsed += length
        return True


def report(second):
    if ONE_SECOND_SHORT:
        second -= 1
    if OVERFLOW_32:
        second = (second + 2**31) % 2**32 - 2**31
    print(second)


def main():
    limit = int(input())
    turns = [input().split() for _ in range(int(input()))]
    snake = Snake(limit)
    for length, side in itertools.cycle(turns) if REPEATS_TURNS else turns:
        if not snake.survives(int(length), True):
            report(snake.elapsed)
            return
        left = side == "L" and not ONE_WAY_TURNS
        snake.heading = (snake.heading + (1 if left else 3)) % 4
    if not STOPS_AFTER_LAST_TURN:
        length = 2 * limit if LAST_RUN_TOO_SHORT else 10**9
        snake.survives(length, not LAST_RUN_IGNORES_BODY)
        report(snake.elapsed)


main()
