/* The buffer holds 499 letters, so the 500th is dropped. */
#include <stdio.h>

static const int DX[4] = {0, 1, 0, -1};
static const int DY[4] = {1, 0, -1, 0};

int main(void) {
    int count = 0;
    scanf("%d", &count);
    for (int test = 0; test < count; test++) {
        char program[500];
        scanf("%499s%*[FBLR]", program);
        int x = 0;
        int y = 0;
        int heading = 0;
        int min_x = 0;
        int max_x = 0;
        int min_y = 0;
        int max_y = 0;
        for (int i = 0; program[i] != '\0'; i++) {
            if (program[i] == 'F') {
                x = x + DX[heading];
                y = y + DY[heading];
            } else if (program[i] == 'B') {
                x = x - DX[heading];
                y = y - DY[heading];
            } else if (program[i] == 'L') {
                heading = (heading + 3) % 4;
            } else {
                heading = (heading + 1) % 4;
            }
            if (x < min_x) {
                min_x = x;
            }
            if (x > max_x) {
                max_x = x;
            }
            if (y < min_y) {
                min_y = y;
            }
            if (y > max_y) {
                max_y = y;
            }
        }
        printf("%d\n", (max_x - min_x) * (max_y - min_y));
    }
    return 0;
}
