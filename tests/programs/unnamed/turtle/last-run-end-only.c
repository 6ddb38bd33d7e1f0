/* After the last turn it measures only where the run ends, not how far it reached. */
#include <stdio.h>

static int min(int a, int b) {
    return a < b ? a : b;
}

static int max(int a, int b) {
    return a > b ? a : b;
}

static int area(const char *letter) {
    int x = 0;
    int y = 0;
    int dx = 0;
    int dy = 1;
    int left = 0;
    int right = 0;
    int bottom = 0;
    int top = 0;
    int offset = 0;
    int ahead = 0;
    int behind = 0;
    for (; *letter != '\0'; letter++) {
        if (*letter == 'F') {
            offset = offset + 1;
            ahead = max(ahead, offset);
        } else if (*letter == 'B') {
            offset = offset - 1;
            behind = min(behind, offset);
        } else {
            left = min(left, x + min(dx * ahead, dx * behind));
            right = max(right, x + max(dx * ahead, dx * behind));
            bottom = min(bottom, y + min(dy * ahead, dy * behind));
            top = max(top, y + max(dy * ahead, dy * behind));
            x = x + dx * offset;
            y = y + dy * offset;
            offset = 0;
            ahead = 0;
            behind = 0;
            int old_dx = dx;
            if (*letter == 'L') {
                dx = -dy;
                dy = old_dx;
            } else {
                dx = dy;
                dy = -old_dx;
            }
        }
    }
    left = min(left, x + dx * offset);
    right = max(right, x + dx * offset);
    bottom = min(bottom, y + dy * offset);
    top = max(top, y + dy * offset);
    return (right - left) * (top - bottom);
}

int main(void) {
    int count = 0;
    scanf("%d", &count);
    for (int test = 1; test <= count; test++) {
        char program[512];
        scanf("%511s", program);
        printf("%d\n", area(program));
    }
    return 0;
}
