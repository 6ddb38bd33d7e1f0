// Line 36 wraps a right turn from up to heading 1 instead of heading 0.
#include <stdio.h>

int main()
{
    static int apple[100][100], hy[11000], hx[11000];
    static char cmd[11000];
    int N, K, L, a, b;
    char s[2];
    int head = 0, tail = 0, dir = 0;

    scanf("%d", &N);
    scanf("%d", &K);
    while (K-- > 0) {
        scanf("%d%d", &a, &b);
        apple[a - 1][b - 1] = 1;
    }
    scanf("%d", &L);
    while (L-- > 0) {
        scanf("%d%1s", &a, s);
        cmd[a] = s[0];
    }
    while (1) {
        int y = hy[head] + (dir == 1) - (dir == 3);
        int x = hx[head] + (dir == 0) - (dir == 2);
        head++;
        if (y < 0 || x < 0 || y >= N || x >= N) goto end;
        for (a = tail; a < head; a++)
            if (hy[a] == y && hx[a] == x) goto end;
        hy[head] = y;
        hx[head] = x;
        if (apple[y][x]) apple[y][x] = 0;
        else tail++;
        if (cmd[head] == 'D') {
            dir++;
            if (dir > 3) dir = 1;
        } else if (cmd[head] == 'L') {
            dir--;
            if (dir < 0) dir = 3;
        }
    }
end:
    printf("%d", head);
    return 0;
}
