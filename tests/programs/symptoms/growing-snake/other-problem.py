# Solves the apple snake, not the growing snake.
def play(size, apples, turns):
    trail = [(1, 1)]
    length = 1
    heading = 0
    second = 0
    while True:
        second += 1
        row = trail[-1][0] + (0, 1, 0, -1)[heading]
        column = trail[-1][1] + (1, 0, -1, 0)[heading]
        if not (1 <= row <= size and 1 <= column <= size):
            return second
        if (row, column) in trail[-length:]:
            return second
        trail.append((row, column))
        if (row, column) in apples:
            apples.remove((row, column))
            length += 1
        if second in turns:
            heading = (heading + (1 if turns[second] == "D" else 3)) % 4


def main():
    size = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = {}
    for _ in range(int(input())):
        due, side = input().split()
        turns[int(due)] = side
    print(play(size, apples, turns))


main()
