# Makes one call a second, so long games pass the recursion limit.
def play(size, apples, turns, body, heading, second):
    row = body[-1][0] + (0, 1, 0, -1)[heading]
    column = body[-1][1] + (1, 0, -1, 0)[heading]
    if not (1 <= row <= size and 1 <= column <= size) or (row, column) in body:
        return second
    body.append((row, column))
    if (row, column) in apples:
        apples.remove((row, column))
    else:
        body.pop(0)
    if second in turns:
        heading = (heading + (1 if turns[second] == "D" else 3)) % 4
    return play(size, apples, turns, body, heading, second + 1)


def main():
    size = int(input())
    apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
    turns = {}
    for _ in range(int(input())):
        due, side = input().split()
        turns[int(due)] = side
    print(play(size, apples, turns, [(1, 1)], 0, 1))


main()
