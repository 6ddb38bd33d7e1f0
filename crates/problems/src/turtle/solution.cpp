// Follows each program, and keeps the extremes of both coordinates.
#include <algorithm>
#include <iostream>
#include <string>

int main() {
    int programs;
    std::cin >> programs;
    for (std::string letters; programs-- > 0 && std::cin >> letters;) {
        int x = 0, y = 0, east = 0, north = 1, left = 0, right = 0, bottom = 0, top = 0;
        for (char letter : letters) {
            if (letter == 'L' || letter == 'R') {
                std::swap(east, north);
                (letter == 'L' ? east : north) *= -1;
                continue;
            }
            const int pace = letter == 'F' ? 1 : -1;
            x += pace * east, y += pace * north;
            left = std::min(left, x), right = std::max(right, x);
            bottom = std::min(bottom, y), top = std::max(top, y);
        }
        std::cout << (right - left) * (top - bottom) << '\n';
    }
}
