/* Compresses the coordinates of all corners, then walks the small grid node by node. */
#include <stdio.h>

static long long marks[2][1010];
static int used[2];
static long long goal[1001];
static char seen[1010][1010];

static void insert(int axis, long long value) {
    int at = 0;
    while (at < used[axis] && marks[axis][at] < value) {
        at = at + 1;
    }
    if (at < used[axis] && marks[axis][at] == value) {
        return;
    }
    for (int i = used[axis]; i > at; i--) {
        marks[axis][i] = marks[axis][i - 1];
    }
    marks[axis][at] = value;
    used[axis] = used[axis] + 1;
}

int main(void) {
    long long half = 0;
    int n = 0;
    scanf("%lld %d", &half, &n);
    long long place[2] = {0, 0};
    int way = 0;
    for (int i = 0; i <= n; i++) {
        long long t = 2 * half + 1;
        char side = 'R';
        if (i < n) {
            scanf("%lld %c", &t, &side);
        }
        place[i % 2] += way < 2 ? t : -t;
        goal[i] = place[i % 2];
        insert(i % 2, goal[i]);
        way = (way + (side == 'L' ? 1 : 3)) % 4;
    }
    int node[2] = {0, 0};
    for (int axis = 0; axis < 2; axis++) {
        insert(axis, 0);
        insert(axis, half + 1);
        insert(axis, -half - 1);
        while (marks[axis][node[axis]] != 0) {
            node[axis] += 1;
        }
    }
    long long lived = 0;
    for (int i = 0; i <= n; i++) {
        int axis = i % 2;
        while (marks[axis][node[axis]] != goal[i]) {
            seen[node[0]][node[1]] = 1;
            long long from = marks[axis][node[axis]];
            int step = from < goal[i] ? 1 : -1;
            node[axis] += step;
            long long to = marks[axis][node[axis]];
            lived += (to - from) * step;
            if (to > half || to < -half || seen[node[0]][node[1]] == 1) {
                printf("%lld\n", lived);
                return 0;
            }
        }
    }
    return 0;
}
