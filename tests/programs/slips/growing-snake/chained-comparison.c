// Line 32 chains two comparisons as in mathematics, which C does not read as a range test.
#include <stdio.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

long long px[1005], py[1005];

int main(void)
{
    long long L, t, sec = 0;
    int n, i, j, d = 0;
    char c;

    scanf("%lld%d", &L, &n);
    for (i = 0; i <= n; i++) {
        long long x = px[i], y = py[i], k;
        if (i < n) scanf("%lld %c", &t, &c);
        else { t = 999999999; c = 'R'; }

        if (d == 0) k = L + 1 - x;
        else if (d == 1) k = L + 1 + y;
        else if (d == 2) k = L + 1 + x;
        else k = L + 1 - y;

        for (j = 0; j < i; j++) {
            long long a = MIN(px[j], px[j + 1]), b = MAX(px[j], px[j + 1]);
            long long p = MIN(py[j], py[j + 1]), q = MAX(py[j], py[j + 1]);
            if (d == 0 && a > x && p <= y && y <= q) k = MIN(k, a - x);
            if (d == 1 && q < y && a <= x && x <= b) k = MIN(k, y - q);
            if (d == 2 && b < x && p <= y && y <= q) k = MIN(k, x - b);
            if (d == 3 && p > y && a <= x <= b) k = MIN(k, p - y);
        }
        if (k <= t) {
            sec += k;
            break;
        }
        sec += t;
        px[i + 1] = x + (d == 0 ? t : d == 2 ? -t : 0);
        py[i + 1] = y + (d == 3 ? t : d == 1 ? -t : 0);
        d = (d + (c == 'R' ? 1 : 3)) % 4;
    }
    printf("%lld\n", sec);
    return 0;
}
