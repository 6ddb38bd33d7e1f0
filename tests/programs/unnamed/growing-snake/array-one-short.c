/* Has room for 1,000 corners with the start, so it drops the 1,000th turn. */
#include <stdio.h>

enum { RIGHT, DOWN, LEFT, UP };

static int corner_x[1000];
static int corner_y[1000];
static int corners = 1;
static int limit;

static int steps_to_death(int x, int y, int heading) {
    int best;
    if (heading == RIGHT) {
        best = limit - x + 1;
    } else if (heading == DOWN) {
        best = y + limit + 1;
    } else if (heading == LEFT) {
        best = x + limit + 1;
    } else {
        best = limit - y + 1;
    }
    for (int i = 1; i < corners; i++) {
        int left = corner_x[i - 1];
        int right = corner_x[i];
        int bottom = corner_y[i - 1];
        int top = corner_y[i];
        if (left > right) {
            left = corner_x[i];
            right = corner_x[i - 1];
        }
        if (bottom > top) {
            bottom = corner_y[i];
            top = corner_y[i - 1];
        }
        int steps = best;
        if (heading == RIGHT) {
            if (bottom <= y && y <= top && left > x) {
                steps = left - x;
            }
        } else if (heading == DOWN) {
            if (left <= x && x <= right && top < y) {
                steps = y - top;
            }
        } else if (heading == LEFT) {
            if (bottom <= y && y <= top && right < x) {
                steps = x - right;
            }
        } else {
            if (left <= x && x <= right && bottom > y) {
                steps = bottom - y;
            }
        }
        if (steps < best) {
            best = steps;
        }
    }
    return best;
}

int main(void) {
    int turns = 0;
    scanf("%d %d", &limit, &turns);
    int x = 0;
    int y = 0;
    int heading = RIGHT;
    long long elapsed = 0;
    for (int i = 0; i < turns && corners < 1000; i++) {
        int length = 0;
        char side = 'L';
        scanf("%d %c", &length, &side);
        if (steps_to_death(x, y, heading) <= length) {
            break;
        }
        if (heading == RIGHT) {
            x += length;
            heading = side == 'L' ? UP : DOWN;
        } else if (heading == DOWN) {
            y -= length;
            heading = side == 'L' ? RIGHT : LEFT;
        } else if (heading == LEFT) {
            x -= length;
            heading = side == 'L' ? DOWN : UP;
        } else {
            y += length;
            heading = side == 'L' ? LEFT : RIGHT;
        }
        corner_x[corners] = x;
        corner_y[corners] = y;
        corners += 1;
        elapsed += length;
    }
    printf("%lld\n", elapsed + steps_to_death(x, y, heading));
    return 0;
}
