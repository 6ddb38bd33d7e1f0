// Prints a backslash and an n after each answer.
#include <iostream>
#include <set>
#include <string>
#include <utility>

static int area(const std::string &program) {
    std::set<int> columns = {0};
    std::set<int> rows = {0};
    int x = 0;
    int y = 0;
    int dx = 0;
    int dy = 1;
    for (char letter : program) {
        if (letter == 'L') {
            std::swap(dx, dy);
            dx = -dx;
        } else if (letter == 'R') {
            std::swap(dx, dy);
            dy = -dy;
        } else {
            int sign = letter == 'F' ? 1 : -1;
            x += sign * dx;
            y += sign * dy;
            columns.insert(x);
            rows.insert(y);
        }
    }
    return (*columns.rbegin() - *columns.begin()) * (*rows.rbegin() - *rows.begin());
}

int main() {
    int count = 0;
    std::cin >> count;
    for (int test = 0; test < count; test++) {
        std::string program;
        std::cin >> program;
        std::cout << area(program) << "\\n";
    }
    return 0;
}
