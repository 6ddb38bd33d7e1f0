# Line 4 drops the last letter of each program, and line 21 adds the west edge instead of subtracting it.
T = int(input())
for tc in range(1, T + 1):
    word = input()[:-1]
    compass = ["up", "right", "down", "left"]
    count = {"up": 0, "right": 0, "down": 0, "left": 0}
    north, south, east, west = 0, 0, 0, 0
    for w in word:
        if w == "F":
            count[compass[0]] += 1
        elif w == "B":
            count[compass[2]] += 1
        elif w == "R":
            compass.append(compass.pop(0))
        else:
            compass.insert(0, compass.pop())
        north = max(north, count["up"] - count["down"])
        south = min(south, count["up"] - count["down"])
        east = max(east, count["right"] - count["left"])
        west = min(west, count["right"] - count["left"])
    print((north - south) * (east + west))
