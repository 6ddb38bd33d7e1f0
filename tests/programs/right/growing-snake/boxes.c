/* Every leg is a box, a hit is an overlap of boxes, and one endless leg closes the list. */
#include <stdio.h>

typedef struct {
    long long x1;
    long long x2;
    long long y1;
    long long y2;
} Box;

static const int DX[4] = {1, 0, -1, 0};
static const int DY[4] = {0, 1, 0, -1};
static Box body[1005];

static long long min(long long a, long long b) {
    return a < b ? a : b;
}

static long long max(long long a, long long b) {
    return a > b ? a : b;
}

static long long gap(long long value, long long low, long long high) {
    return max(0, max(low - value, value - high));
}

int main(void) {
    long long limit = 0;
    int turns = 0;
    scanf("%lld %d", &limit, &turns);
    long long x = 0;
    long long y = 0;
    long long elapsed = 0;
    int heading = 0;
    for (int i = 0; i <= turns; i++) {
        long long length = 2 * limit + 1;
        char side = 'L';
        if (i < turns) {
            scanf("%lld %c", &length, &side);
        }
        long long end_x = x + DX[heading] * length;
        long long end_y = y + DY[heading] * length;
        Box leg;
        leg.x1 = min(x + DX[heading], end_x);
        leg.x2 = max(x + DX[heading], end_x);
        leg.y1 = min(y + DY[heading], end_y);
        leg.y2 = max(y + DY[heading], end_y);
        long long death = limit + 1 - (x * DX[heading] + y * DY[heading]);
        /* body[0] is the start cell. */
        for (int j = 0; j <= i; j++) {
            long long x1 = max(leg.x1, body[j].x1);
            long long x2 = min(leg.x2, body[j].x2);
            long long y1 = max(leg.y1, body[j].y1);
            long long y2 = min(leg.y2, body[j].y2);
            if (x1 <= x2 && y1 <= y2) {
                death = min(death, gap(x, x1, x2) + gap(y, y1, y2));
            }
        }
        if (death <= length) {
            elapsed = elapsed + death;
            break;
        }
        body[i + 1] = leg;
        x = end_x;
        y = end_y;
        elapsed = elapsed + length;
        if (side == 'L') {
            heading = (heading + 1) % 4;
        } else {
            heading = (heading + 3) % 4;
        }
    }
    printf("%lld\n", elapsed);
    return 0;
}
