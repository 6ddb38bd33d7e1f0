// Line 14 returns the long long total as an int.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
typedef long long ll;

struct Seg { ll x1, y1, x2, y2; };
ll L;
int N;
vector<Seg> segs;
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int simulate() {
    ll x = 0, y = 0, sum = 0;
    int d = 0;
    for (int i = 0;; i++) {
        ll t = 1e9;
        char c = 'L';
        if (i < N) cin >> t >> c;
        ll best = L + 1 - x * dx[d] - y * dy[d];
        for (Seg s : segs) {
            ll k = 0;
            if (d % 2 == 0 && s.y1 <= y && y <= s.y2) k = d == 0 ? s.x1 - x : x - s.x2;
            if (d % 2 == 1 && s.x1 <= x && x <= s.x2) k = d == 1 ? s.y1 - y : y - s.y2;
            if (k > 0) best = min(best, k);
        }
        if (best <= t) return sum + best;
        ll nx = x + dx[d] * t, ny = y + dy[d] * t;
        segs.push_back({min(x, nx), min(y, ny), max(x, nx), max(y, ny)});
        x = nx;
        y = ny;
        sum += t;
        d = (d + (c == 'L' ? 1 : 3)) % 4;
    }
}

int main() {
    cin >> L >> N;
    ll answer = simulate();
    cout << answer << endl;
}
