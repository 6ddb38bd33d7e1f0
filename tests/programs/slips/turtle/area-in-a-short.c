// Line 9 returns the area as a short, which overflows above 32767.
#include <stdio.h>
#include <string.h>

struct box {
    short l, r, u, d;
};

short size(struct box b)
{
    return (b.r - b.l) * (b.u - b.d);
}

int main()
{
    static char buf[512];
    short mv[4][2] = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    int cases;
    scanf("%d", &cases);
    for (int c = 0; c < cases; c++) {
        struct box b = {0, 0, 0, 0};
        short x = 0, y = 0, h = 0;
        scanf("%s", buf);
        int len = strlen(buf);
        for (int i = 0; i < len; i++) {
            if (buf[i] == 'L') h = (h + 1) % 4;
            if (buf[i] == 'R') h = (h + 3) % 4;
            if (buf[i] == 'F') { x += mv[h][0]; y += mv[h][1]; }
            if (buf[i] == 'B') { x -= mv[h][0]; y -= mv[h][1]; }
            b.l = x < b.l ? x : b.l;
            b.r = x > b.r ? x : b.r;
            b.d = y < b.d ? y : b.d;
            b.u = y > b.u ? y : b.u;
        }
        printf("%d\n", size(b));
    }
    return 0;
}
