// Solves the growing snake, not the apple snake.
#include <algorithm>
#include <iostream>
#include <vector>

struct Point {
    long long x;
    long long y;
};

static long long stepsToDeath(const std::vector<Point> &path, Point heading, long long limit) {
    Point head = path.back();
    long long best = limit + 1 - (head.x * heading.x + head.y * heading.y);
    for (size_t i = 1; i < path.size(); i++) {
        Point a = {path[i - 1].x - head.x, path[i - 1].y - head.y};
        Point b = {path[i].x - head.x, path[i].y - head.y};
        long long sideA = heading.x * a.y - heading.y * a.x;
        long long sideB = heading.x * b.y - heading.y * b.x;
        long long ahead = std::min(heading.x * a.x + heading.y * a.y, heading.x * b.x + heading.y * b.y);
        if (sideA * sideB <= 0 && ahead > 0) {
            best = std::min(best, ahead);
        }
    }
    return best;
}

int main() {
    long long limit = 0;
    int turns = 0;
    std::cin >> limit >> turns;
    std::vector<Point> path = {{0, 0}};
    Point heading = {1, 0};
    long long elapsed = 0;
    for (int i = 0; i < turns; i++) {
        long long length = 0;
        char side = 'L';
        std::cin >> length >> side;
        if (stepsToDeath(path, heading, limit) <= length) {
            break;
        }
        Point head = path.back();
        path.push_back({head.x + heading.x * length, head.y + heading.y * length});
        elapsed += length;
        if (side == 'L') {
            heading = {-heading.y, heading.x};
        } else {
            heading = {heading.y, -heading.x};
        }
    }
    std::cout << elapsed + stepsToDeath(path, heading, limit) << "\n";
    return 0;
}
