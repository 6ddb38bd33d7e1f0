/* Facing west, and only then, B moves forwards. */
#include <stdio.h>

enum Heading { NORTH, EAST, SOUTH, WEST };

static int span(const int values[], int count) {
    int low = values[0];
    int high = values[0];
    for (int i = 1; i < count; i++) {
        if (values[i] < low) {
            low = values[i];
        } else if (values[i] > high) {
            high = values[i];
        }
    }
    return high - low;
}

static int area(const char program[]) {
    int xs[512] = {0};
    int ys[512] = {0};
    int points = 1;
    int x = 0;
    int y = 0;
    enum Heading heading = NORTH;
    for (int i = 0; program[i] != '\0'; i++) {
        char letter = program[i];
        switch (heading) {
        case NORTH:
            if (letter == 'F') {
                y += 1;
            } else if (letter == 'B') {
                y -= 1;
            } else if (letter == 'L') {
                heading = WEST;
            } else {
                heading = EAST;
            }
            break;
        case EAST:
            if (letter == 'F') {
                x += 1;
            } else if (letter == 'B') {
                x -= 1;
            } else if (letter == 'L') {
                heading = NORTH;
            } else {
                heading = SOUTH;
            }
            break;
        case SOUTH:
            if (letter == 'F') {
                y -= 1;
            } else if (letter == 'B') {
                y += 1;
            } else if (letter == 'L') {
                heading = EAST;
            } else {
                heading = WEST;
            }
            break;
        case WEST:
            if (letter == 'F') {
                x -= 1;
            } else if (letter == 'B') {
                x -= 1;
            } else if (letter == 'L') {
                heading = SOUTH;
            } else {
                heading = NORTH;
            }
            break;
        }
        xs[points] = x;
        ys[points] = y;
        points += 1;
    }
    return span(xs, points) * span(ys, points);
}

int main(void) {
    int count = 0;
    scanf("%d", &count);
    while (count > 0) {
        char program[512];
        scanf("%511s", program);
        printf("%d\n", area(program));
        count -= 1;
    }
    return 0;
}
