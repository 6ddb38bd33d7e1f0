// Dumps the final board as bare numbers before the answer, and is otherwise right.
#include <algorithm>
#include <deque>
#include <iostream>
#include <map>
#include <set>
#include <utility>

using Cell = std::pair<int, int>;

static const int DR[4] = {0, 1, 0, -1};
static const int DC[4] = {1, 0, -1, 0};

int main() {
    int size = 0;
    int count = 0;
    std::cin >> size >> count;
    std::set<Cell> apples;
    for (int i = 0; i < count; i++) {
        Cell apple;
        std::cin >> apple.first >> apple.second;
        apples.insert(apple);
    }
    std::cin >> count;
    std::map<int, char> turns;
    for (int i = 0; i < count; i++) {
        int due = 0;
        char side = 'L';
        std::cin >> due >> side;
        turns[due] = side;
    }
    std::deque<Cell> body = {Cell(1, 1)};
    int heading = 0;
    int second = 0;
    while (true) {
        second++;
        Cell head(body.front().first + DR[heading], body.front().second + DC[heading]);
        if (std::min(head.first, head.second) < 1 || std::max(head.first, head.second) > size) {
            break;
        }
        if (std::find(body.begin(), body.end(), head) != body.end()) {
            break;
        }
        body.push_front(head);
        if (apples.erase(head) == 0) {
            body.pop_back();
        }
        if (turns.count(second) > 0) {
            heading = (heading + (turns[second] == 'D' ? 1 : 3)) % 4;
        }
    }
    for (int row = 1; row <= size; row++) {
        for (int column = 1; column <= size; column++) {
            std::cout << std::count(body.begin(), body.end(), Cell(row, column)) << " ";
        }
        std::cout << "\n";
    }
    std::cout << second << "\n";
    return 0;
}
