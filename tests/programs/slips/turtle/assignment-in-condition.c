// Line 23 assigns to d instead of comparing it, so a backward step facing south or west goes east and leaves the turtle facing west.
#include <stdio.h>

int main(void)
{
    int t, i;
    char str[501];

    scanf("%d", &t);
    while (t--) {
        int x = 0, y = 0, d = 1;
        int bx = 0, sx = 0, by = 0, sy = 0;
        scanf("%s", str);
        for (i = 0; str[i] != '\0'; i++) {
            if (str[i] == 'F') {
                if (d == 1) y++;
                else if (d == 2) x++;
                else if (d == 4) x--;
                else y--;
            } else if (str[i] == 'B') {
                if (d == 1) y--;
                else if (d == 2) x--;
                else if (d = 4) x++;
                else y++;
            } else if (str[i] == 'R') {
                d++;
                if (d > 4) d = 1;
            } else {
                d--;
                if (d < 1) d = 4;
            }
            if (x > bx) bx = x;
            if (x < sx) sx = x;
            if (y > by) by = y;
            if (y < sy) sy = y;
        }
        printf("%d\n", (bx - sx) * (by - sy));
    }
    return 0;
}
