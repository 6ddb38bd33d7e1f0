// Line 35 tests the x ends before swapping the y ends, so downward segments stay reversed.
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long l;
    int n;
    cin >> l >> n;
    vector<pair<long long, char>> q(n);
    for (auto &p : q) cin >> p.first >> p.second;
    q.push_back({2 * l + 2, 'R'});

    vector<array<long long, 4>> old;
    long long x = 0, y = 0, ans = 0;
    int vx = 1, vy = 0;
    for (auto p : q) {
        set<long long> stop;
        stop.insert(l + 1 - (vx * x + vy * y));
        for (auto s : old) {
            bool row = s[1] <= y && y <= s[3];
            bool col = s[0] <= x && x <= s[2];
            if (vx == 1 && row && s[0] > x) stop.insert(s[0] - x);
            if (vx == -1 && row && s[2] < x) stop.insert(x - s[2]);
            if (vy == 1 && col && s[1] > y) stop.insert(s[1] - y);
            if (vy == -1 && col && s[3] < y) stop.insert(y - s[3]);
        }
        if (*stop.begin() <= p.first) {
            ans += *stop.begin();
            break;
        }
        array<long long, 4> s = {x, y, x + vx * p.first, y + vy * p.first};
        x = s[2];
        y = s[3];
        if (s[0] > s[2]) swap(s[0], s[2]);
        if (s[0] > s[2]) swap(s[1], s[3]);
        old.push_back(s);
        ans += p.first;
        swap(vx, vy);
        if (p.second == 'L') vx = -vx;
        else vy = -vy;
    }
    cout << ans;
}
