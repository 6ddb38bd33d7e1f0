// Plays second by second. A cell is body if the head entered it at most `length` seconds ago.
#include <iostream>
#include <map>
#include <set>
#include <utility>

int main() {
    int size, count;
    std::set<std::pair<int, int>> apples;
    std::cin >> size >> count;
    for (int row, column; count-- > 0 && std::cin >> row >> column;) apples.insert({row, column});
    std::map<int, char> turns;
    std::cin >> count;
    for (int second; count-- > 0 && std::cin >> second;) std::cin >> turns[second];

    std::map<std::pair<int, int>, int> entered{{{1, 1}, 0}};
    int row = 1, column = 1, down = 0, right = 1, length = 1;
    for (int now = 1;; now++) {
        row += down, column += right;
        const auto last = entered.find({row, column});
        const bool isBody = last != entered.end() && now - last->second <= length;
        if (isBody || row < 1 || row > size || column < 1 || column > size) {
            std::cout << now << '\n';
            return 0;
        }
        entered[{row, column}] = now;
        length += static_cast<int>(apples.erase({row, column}));
        if (const auto turn = turns.find(now); turn != turns.end()) {
            std::swap(down, right);
            (turn->second == 'L' ? down : right) *= -1;
        }
    }
}
