// Line 25 puts the top wall of the shifted board one cell too far out.
#include <cstdio>
#include <algorithm>
using namespace std;

long long lx[1010], rx[1010], ly[1010], ry[1010];
int cnt = 0;

void add(long long a, long long b, long long c, long long d) {
    lx[cnt] = min(a, c);
    rx[cnt] = max(a, c);
    ly[cnt] = min(b, d);
    ry[cnt] = max(b, d);
    cnt++;
}

int main() {
    long long L;
    int N;
    scanf("%lld %d", &L, &N);
    long long W = 2 * L + 1;
    add(-1, -1, -1, W);
    add(W, -1, W, W);
    add(-1, -1, W, -1);
    add(-1, W + 1, W, W + 1);
    long long x = L, y = L, now = 0;
    int dir = 1;
    for (int i = 0; i <= N; i++) {
        long long t = W + 5;
        char s[3] = "L";
        if (i != N) scanf("%lld %s", &t, s);
        long long m = t + 1;
        for (int j = 0; j < cnt; j++) {
            if (lx[j] <= x && x <= rx[j]) {
                if (dir == 0 && ly[j] > y) m = min(m, ly[j] - y);
                if (dir == 2 && ry[j] < y) m = min(m, y - ry[j]);
            }
            if (ly[j] <= y && y <= ry[j]) {
                if (dir == 1 && lx[j] > x) m = min(m, lx[j] - x);
                if (dir == 3 && rx[j] < x) m = min(m, x - rx[j]);
            }
        }
        if (m <= t) {
            printf("%lld\n", now + m);
            return 0;
        }
        long long px = x, py = y;
        if (dir == 0) y += t;
        if (dir == 1) x += t;
        if (dir == 2) y -= t;
        if (dir == 3) x -= t;
        add(px, py, x, y);
        now += t;
        dir = s[0] == 'R' ? (dir + 1) % 4 : (dir + 3) % 4;
    }
}
