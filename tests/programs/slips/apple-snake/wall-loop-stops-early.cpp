// Line 12 stops one short, so each wall has a gap beside the last row or column.
#include <bits/stdc++.h>
using namespace std;

enum { EMPTY, APPLE, BLOCK };
typedef pair<int, int> cell;

int main() {
    int N, K, L;
    cin >> N >> K;
    map<cell, int> world;
    for (int i = 1; i < N; i++) {
        world[{0, i}] = world[{N + 1, i}] = BLOCK;
        world[{i, 0}] = world[{i, N + 1}] = BLOCK;
    }
    for (int i = 0; i < K; i++) {
        cell a;
        cin >> a.first >> a.second;
        world[a] = APPLE;
    }
    cin >> L;
    vector<int> when(L);
    vector<char> how(L);
    for (int i = 0; i < L; i++) cin >> when[i] >> how[i];

    deque<cell> snake = {{1, 1}};
    world[{1, 1}] = BLOCK;
    int dr = 0, dc = 1, p = 0;
    for (long long sec = 1;; sec++) {
        cell h = {snake.front().first + dr, snake.front().second + dc};
        if (world[h] == BLOCK) {
            cout << sec << '\n';
            return 0;
        }
        if (world[h] == EMPTY) {
            world.erase(snake.back());
            snake.pop_back();
        }
        world[h] = BLOCK;
        snake.push_front(h);
        if (p < L && when[p] == sec) {
            swap(dr, dc);
            if (how[p] == 'D') dc = -dc;
            else dr = -dr;
            p++;
        }
    }
}
