# A deque for the body, sets for cells and a dictionary of turns, with a switch for each mistake.
from collections import deque

MISTAKES = "@MISTAKES@"
ON = MISTAKES.split(",")
APPLE_STAYS = "apple-stays" in ON
TAIL_LEAVES_FIRST = "tail-leaves-first" in ON
START_CELL_FREE = "start-cell-free" in ON
TIMES_AS_GAPS = "times-as-gaps" in ON
TURN_BEFORE_MOVE = "turn-before-move" in ON
STOPS_AFTER_LAST_TURN = "stops-after-last-turn" in ON
LAST_RUN_IGNORES_BODY = "last-run-ignores-body" in ON
ROWS_COLUMNS_SWAPPED = "rows-columns-swapped" in ON
APPLES_ZERO_BASED = "apples-zero-based" in ON
LEFT_RIGHT_SWAPPED = "left-right-swapped" in ON
ONE_WAY_TURNS = "one-way-turns" in ON
ONE_SECOND_SHORT = "one-second-short" in ON
TAIL_STAYS = "tail-stays" in ON
NEVER_GROWS = "never-grows" in ON
WALL_ONE_EARLY = "wall-one-early" in ON
WALL_ONE_LATE = "wall-one-late" in ON
APPLE_SKIPS_TURN = "apple-skips-turn" in ON


def turned(dr, dc, side):
    right = side == ("R" if ONE_WAY_TURNS else "D")
    if right != LEFT_RIGHT_SWAPPED:
        return dc, -dr
    return -dc, dr


def drop_tail(snake, occupied):
    tail = snake.popleft()
    if not TAIL_STAYS:
        occupied.discard(tail)


def play(size, apples, turns):
    snake = deque([(0, 0)])
    occupied = set() if START_CELL_FREE else {(0, 0)}
    row, column = 0, 0
    dr, dc = 0, 1
    second = 0
    first = -1 if WALL_ONE_LATE else 0
    width = size - 1 if WALL_ONE_EARLY else size
    while turns or not STOPS_AFTER_LAST_TURN:
        second += 1
        mind_body = bool(turns) or not LAST_RUN_IGNORES_BODY
        if TURN_BEFORE_MOVE and second in turns:
            dr, dc = turned(dr, dc, turns.pop(second))
        row += dr
        column += dc
        head = (row, column)
        eats = head in apples
        grows = eats and not NEVER_GROWS
        if TAIL_LEAVES_FIRST and not grows:
            drop_tail(snake, occupied)
        inside = first <= row < size and first <= column < width
        if not inside or (mind_body and head in occupied):
            print(second - 1 if ONE_SECOND_SHORT else second)
            return
        snake.append(head)
        occupied.add(head)
        if eats and not APPLE_STAYS:
            apples.remove(head)
        if not grows and not TAIL_LEAVES_FIRST:
            drop_tail(snake, occupied)
        side = turns.pop(second, None)
        if eats and APPLE_SKIPS_TURN:
            continue
        if side:
            dr, dc = turned(dr, dc, side)


def main():
    size = int(input())
    base = 0 if APPLES_ZERO_BASED else 1
    apples = set()
    for _ in range(int(input())):
        row, column = map(int, input().split())
        if ROWS_COLUMNS_SWAPPED:
            row, column = column, row
        apples.add((row - base, column - base))
    turns = {}
    due = 0
    for _ in range(int(input())):
        word, side = input().split()
        due = due + int(word) if TIMES_AS_GAPS else int(word)
        turns[due] = side
    play(size, apples, turns)


main()
