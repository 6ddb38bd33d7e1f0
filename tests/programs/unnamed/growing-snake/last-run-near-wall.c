/* After the last turn, the left and bottom walls are one cell too near. */
#include <stdio.h>

typedef struct {
    int level;
    int low;
    int high;
} Line;

static Line lines[2][1005];
static int count[2];

static void add(int axis, int level, int from, int to) {
    Line line;
    line.level = level;
    line.low = from < to ? from : to;
    line.high = from < to ? to : from;
    lines[axis][count[axis]] = line;
    count[axis] = count[axis] + 1;
}

int main(void) {
    int limit = 0;
    int turns = 0;
    scanf("%d %d", &limit, &turns);
    for (int axis = 0; axis < 2; axis++) {
        add(axis, limit + 1, -limit, limit);
        add(axis, -limit - 1, -limit, limit);
    }
    int along = 0;
    int across = 0;
    int axis = 0;
    int sign = 1;
    long long elapsed = 0;
    for (int i = 0; i < turns; i++) {
        int length = 0;
        char side = 'L';
        scanf("%d %c", &length, &side);
        int nearest = length + 1;
        for (int j = 0; j < count[1 - axis]; j++) {
            Line line = lines[1 - axis][j];
            int steps = (line.level - along) * sign;
            if (line.low <= across && across <= line.high && steps > 0 && steps < nearest) {
                nearest = steps;
            }
        }
        for (int j = 0; j < count[axis]; j++) {
            Line line = lines[axis][j];
            int steps = sign > 0 ? line.low - along : along - line.high;
            if (line.level == across && steps > 0 && steps < nearest) {
                nearest = steps;
            }
        }
        if (nearest <= length) {
            printf("%lld\n", elapsed + nearest);
            return 0;
        }
        int end = along + sign * length;
        add(axis, across, along, end);
        elapsed = elapsed + length;
        along = across;
        across = end;
        if ((axis == 0 && side == 'R') || (axis == 1 && side == 'L')) {
            sign = -sign;
        }
        axis = 1 - axis;
    }

    int stop = sign > 0 ? limit + 1 : -limit;
    for (int j = 0; j < count[1 - axis]; j++) {
        Line line = lines[1 - axis][j];
        if (across < line.low || across > line.high) {
            continue;
        }
        if (sign > 0 && along < line.level && line.level < stop) {
            stop = line.level;
        }
        if (sign < 0 && stop < line.level && line.level < along) {
            stop = line.level;
        }
    }
    for (int j = 0; j < count[axis]; j++) {
        Line line = lines[axis][j];
        if (line.level != across) {
            continue;
        }
        if (sign > 0 && along < line.low && line.low < stop) {
            stop = line.low;
        }
        if (sign < 0 && stop < line.high && line.high < along) {
            stop = line.high;
        }
    }
    printf("%lld\n", elapsed + (stop - along) * sign);
    return 0;
}
