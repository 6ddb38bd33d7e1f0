// Line 10 resets maxX twice and minX never, so the left edge carries over to the next program.
#include <bits/stdc++.h>
using namespace std;

int minX, maxX, minY, maxY;
int curX, curY, look;

void init() {
    curX = curY = look = 0;
    maxX = 0;
    maxX = 0;
    minY = 0;
    maxY = 0;
}

void go(int n) {
    if (look == 0) curY += n;
    if (look == 1) curX += n;
    if (look == 2) curY -= n;
    if (look == 3) curX -= n;
    if (curX < minX) minX = curX;
    if (curX > maxX) maxX = curX;
    if (curY < minY) minY = curY;
    if (curY > maxY) maxY = curY;
}

int main() {
    ios::sync_with_stdio(false);
    int tc;
    cin >> tc;
    for (int i = 0; i < tc; i++) {
        init();
        string cmd;
        cin >> cmd;
        for (size_t j = 0; j < cmd.size(); j++) {
            if (cmd[j] == 'F') go(1);
            else if (cmd[j] == 'B') go(-1);
            else if (cmd[j] == 'R') look = look == 3 ? 0 : look + 1;
            else look = look == 0 ? 3 : look - 1;
        }
        cout << (maxX - minX) * (maxY - minY) << endl;
    }
    return 0;
}
