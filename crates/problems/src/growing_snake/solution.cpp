// For each leg, finds the nearest obstacle ahead: the wall, or one of the earlier legs.
#include <algorithm>
#include <iostream>
#include <vector>

using Number = long long;

struct Box {
    Number left, right, bottom, top;
};

int main() {
    Number reach, x = 0, y = 0, east = 1, north = 0, now = 0;
    int turns;
    std::cin >> reach >> turns;
    std::vector<Box> body;
    for (;; turns--) {
        Number steps = 2 * reach + 1, fatal = reach - (x * east + y * north) + 1;
        char side = 'L';
        if (turns > 0) std::cin >> steps >> side;
        for (const Box& leg : body) {
            // From the head to the leg's cell that is nearest to the next one.
            const Number across = std::clamp(x + east, leg.left, leg.right) - x;
            const Number up = std::clamp(y + north, leg.bottom, leg.top) - y;
            const Number ahead = across * east + up * north;
            if (ahead > 0 && across * north == up * east) fatal = std::min(fatal, ahead);
        }
        if (fatal <= steps) {
            std::cout << now + fatal << '\n';
            return 0;
        }
        const Number endX = x + steps * east, endY = y + steps * north;
        body.push_back({std::min(x, endX), std::max(x, endX), std::min(y, endY), std::max(y, endY)});
        x = endX, y = endY, now += steps;
        std::swap(east, north);
        (side == 'L' ? east : north) *= -1;
    }
}
