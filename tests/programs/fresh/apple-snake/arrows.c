/* A walled flat board in which each body cell holds the step that the tail will follow. */
#include <stdio.h>

enum { FREE = 0, FOOD = 1000, SOLID = 2000 };

static int grid[102 * 102];

int main(void) {
    int n = 0;
    int k = 0;
    scanf("%d %d", &n, &k);
    int width = n + 2;
    for (int i = 0; i < width; i++) {
        grid[i] = SOLID;
        grid[(n + 1) * width + i] = SOLID;
        grid[i * width] = SOLID;
        grid[i * width + n + 1] = SOLID;
    }
    for (; k > 0; k--) {
        int r = 0;
        int c = 0;
        scanf("%d %d", &r, &c);
        grid[r * width + c] = FOOD;
    }
    int pending = 0;
    int when = 0;
    char side = 'D';
    scanf("%d %d %c", &pending, &when, &side);
    int head = width + 1;
    int tail = head;
    int forward = 1;
    int rightward = width;
    int tick = 1;
    while (grid[head + forward] == FREE || grid[head + forward] == FOOD) {
        grid[head] = forward;
        head = head + forward;
        if (grid[head] == FREE) {
            int step = grid[tail];
            grid[tail] = FREE;
            tail = tail + step;
        }
        grid[head] = SOLID;
        if (tick == when) {
            int old = forward;
            if (side == 'D') {
                forward = rightward;
                rightward = -old;
            } else {
                forward = -rightward;
                rightward = old;
            }
            pending = pending - 1;
            if (pending > 0) {
                scanf("%d %c", &when, &side);
            }
        }
        tick = tick + 1;
    }
    printf("%d\n", tick);
    return 0;
}
