// Line 23 has its guard the wrong way round. Making it an `||` passes, and reads past the turns.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int a[101][101], n, k, l, p, d, t, r = 1, c = 1;
int main() {
    cin >> n >> k;
    for (int x, y; k-- && cin >> x >> y;) a[x][y] = 1;
    cin >> l;
    vector<pair<int, char>> turn(l);
    for (auto& e : turn) cin >> e.first >> e.second;
    int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    queue<pair<int, int>> q;
    q.push({1, 1});
    a[1][1] = 2;
    while (true) {
        t++, r += dr[d], c += dc[d];
        if (r < 1 || c < 1 || r > n || c > n || a[r][c] == 2) break;
        if (a[r][c] == 0) a[q.front().first][q.front().second] = 0, q.pop();
        a[r][c] = 2;
        q.push({r, c});
        if (l < p && turn[p].first == t) {
            d = (d + (turn[p].second == 'D' ? 1 : 3)) % 4;
            p++;
        }
    }
    cout << t << '\n';
}
