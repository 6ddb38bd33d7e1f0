// Moves one cell a second and tests it against every leg, so it runs out of time as L grows.
#include <algorithm>
#include <cstdio>
#include <vector>

struct Leg {
    int x1;
    int x2;
    int y1;
    int y2;
};

static const int DX[4] = {1, 0, -1, 0};
static const int DY[4] = {0, 1, 0, -1};

static bool deadly(const std::vector<Leg> &legs, int limit, int x, int y) {
    for (const Leg &leg : legs) {
        if (leg.x1 <= x && x <= leg.x2 && leg.y1 <= y && y <= leg.y2) {
            return true;
        }
    }
    return x < -limit || x > limit || y < -limit || y > limit;
}

int main() {
    int limit = 0;
    int turns = 0;
    std::scanf("%d %d", &limit, &turns);
    std::vector<Leg> legs;
    int x = 0;
    int y = 0;
    int heading = 0;
    long long second = 0;
    for (int i = 0; i <= turns; i++) {
        int length = 2 * limit + 1;
        char side = 'L';
        if (i < turns) {
            std::scanf("%d %c", &length, &side);
        }
        int fromX = x;
        int fromY = y;
        for (int step = 0; step < length; step++) {
            x += DX[heading];
            y += DY[heading];
            second++;
            if (deadly(legs, limit, x, y)) {
                std::printf("%lld\n", second);
                return 0;
            }
        }
        legs.push_back({std::min(fromX, x), std::max(fromX, x), std::min(fromY, y), std::max(fromY, y)});
        heading = (heading + (side == 'L' ? 1 : 3)) % 4;
    }
    return 0;
}
