# The length of the longest run of strictly rising numbers. It has one fault.
input()
numbers = list(map(int, input().split()))
best = run = 1
for index in range(1, len(numbers)):
    if numbers[index] >= numbers[index - 1]:
        run += 1
    else:
        run = 1
    best = max(best, run)
print(best)
