// Line 43 shifts the body from the front, so every part is overwritten with the old head.
#include <iostream>
using namespace std;

struct Pos { int r, c; };
Pos part[205];
bool apple[101][101];
char order[10205];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int r, c;
        cin >> r >> c;
        apple[r - 1][c - 1] = true;
    }
    cin >> m;
    for (int i = 0; i < m; i++) {
        int s;
        char ch;
        cin >> s >> ch;
        order[s] = ch;
    }
    int len = 1, dir = 0, timer = 0;
    bool dead = false;
    do {
        timer++;
        Pos h = part[0];
        switch (dir) {
            case 0: h.c++; break;
            case 1: h.r++; break;
            case 2: h.c--; break;
            case 3: h.r--; break;
        }
        if (h.r < 0 || h.c < 0 || h.r == n || h.c == n) break;
        for (int i = 0; i < len; i++)
            if (part[i].r == h.r && part[i].c == h.c) dead = true;
        if (apple[h.r][h.c]) {
            apple[h.r][h.c] = false;
            len++;
        }
        for (int i = 1; i < len; i++) part[i] = part[i - 1];
        part[0] = h;
        if (order[timer] == 'D') dir = (dir + 1) % 4;
        if (order[timer] == 'L') dir = (dir + 3) % 4;
    } while (!dead);
    cout << timer << endl;
    return 0;
}
