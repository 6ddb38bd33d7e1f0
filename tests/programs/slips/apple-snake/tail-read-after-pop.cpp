// Line 39 pops before the tail is read, so the wrong cell is cleared.
#include <iostream>
#include <map>
#include <queue>
using namespace std;

int board[102][102];
int dy[4] = {0, 1, 0, -1};
int dx[4] = {1, 0, -1, 0};

int main() {
    int n, k, l;
    cin >> n >> k;
    while (k--) {
        int a, b;
        cin >> a >> b;
        board[a][b] = 1;
    }
    map<int, char> turn;
    cin >> l;
    while (l--) {
        int x;
        cin >> x;
        cin >> turn[x];
    }
    queue<pair<int, int>> q;
    q.push({1, 1});
    board[1][1] = 2;
    int y = 1, x = 1, d = 0, t = 0;
    while (1) {
        t++;
        y += dy[d];
        x += dx[d];
        if (y < 1 || x < 1 || y > n || x > n || board[y][x] == 2) break;
        bool ate = board[y][x] == 1;
        board[y][x] = 2;
        q.push({y, x});
        if (!ate) {
            q.pop();
            board[q.front().first][q.front().second] = 0;
        }
        if (turn.count(t)) d = (d + (turn[t] == 'D' ? 1 : 3)) % 4;
    }
    cout << t;
}
