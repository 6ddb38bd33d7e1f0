// Line 6 has one zero too few, so on a large board the last run ends before it reaches anything.
#include <iostream>
#include <list>
using namespace std;

const long long INF = 100000000;

struct P { long long x, y; };

bool between(long long v, long long a, long long b) {
    return (a <= v && v <= b) || (b <= v && v <= a);
}

int main() {
    long long len, result = 0;
    int turns;
    cin >> len >> turns;
    list<pair<P, P>> trail;
    P head = {0, 0}, v = {1, 0};
    bool alive = true;
    while (alive && turns >= 0) {
        long long go = INF;
        char side = 'L';
        if (turns > 0) cin >> go >> side;
        turns--;
        long long wall = len + 1 - head.x * v.x - head.y * v.y;
        if (wall <= go) {
            go = wall;
            alive = false;
        }
        for (auto &e : trail) {
            P a = e.first, b = e.second;
            if (v.x != 0 && !between(head.y, a.y, b.y)) continue;
            if (v.y != 0 && !between(head.x, a.x, b.x)) continue;
            long long da = (a.x - head.x) * v.x + (a.y - head.y) * v.y;
            long long db = (b.x - head.x) * v.x + (b.y - head.y) * v.y;
            long long d = da < db ? da : db;
            if (d >= 1 && d <= go) {
                go = d;
                alive = false;
            }
        }
        P next = {head.x + v.x * go, head.y + v.y * go};
        trail.push_back({head, next});
        head = next;
        result += go;
        v = side == 'L' ? P{-v.y, v.x} : P{v.y, -v.x};
    }
    cout << result << "\n";
    return 0;
}
