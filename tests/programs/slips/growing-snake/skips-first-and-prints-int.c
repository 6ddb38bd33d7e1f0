// Line 15 starts at 1 and so never checks the first segment, and line 49 prints the long long answer with %d.
#include <stdio.h>

typedef struct {
    int lo[2], hi[2];
} Line;

Line line[1002];
int used;
int at[2];

int distance(int ax, int sg, int L)
{
    int best = L + 1 - sg * at[ax];
    for (int i = 1; i < used; i++) {
        if (at[!ax] < line[i].lo[!ax] || at[!ax] > line[i].hi[!ax])
            continue;
        int g = sg > 0 ? line[i].lo[ax] - at[ax] : at[ax] - line[i].hi[ax];
        if (g > 0 && g < best)
            best = g;
    }
    return best;
}

int main()
{
    int L, N, dir = 0;
    int sign[4] = {1, 1, -1, -1};
    long long time = 0;
    scanf("%d %d", &L, &N);
    while (N--) {
        int t, ax = dir % 2;
        char s[4];
        scanf("%d %s", &t, s);
        if (distance(ax, sign[dir], L) <= t)
            break;
        for (int k = 0; k < 2; k++)
            line[used].lo[k] = line[used].hi[k] = at[k];
        at[ax] += sign[dir] * t;
        if (sign[dir] > 0)
            line[used].hi[ax] = at[ax];
        else
            line[used].lo[ax] = at[ax];
        used++;
        time += t;
        dir = (dir + (s[0] == 'L' ? 1 : 3)) % 4;
    }
    time += distance(dir % 2, sign[dir], L);
    printf("%d\n", time);
    return 0;
}
