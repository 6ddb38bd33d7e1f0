// Line 26 has no break after it, so a backward step also turns left.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    int T;
    cin >> T;
    while (T--) {
        string s;
        cin >> s;
        int x = 0, y = 0, dir = 0;
        int x1 = 0, x2 = 0, y1 = 0, y2 = 0;
        for (char c : s) {
            switch (c) {
            case 'F':
                x += dx[dir];
                y += dy[dir];
                break;
            case 'B':
                x -= dx[dir];
                y -= dy[dir];
            case 'L':
                dir = (dir + 3) % 4;
                break;
            case 'R':
                dir = (dir + 1) % 4;
                break;
            }
            x1 = min(x1, x);
            x2 = max(x2, x);
            y1 = min(y1, y);
            y2 = max(y2, y);
        }
        cout << (x2 - x1) * (y2 - y1) << "\n";
    }
}
