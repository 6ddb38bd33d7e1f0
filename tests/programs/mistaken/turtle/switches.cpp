// Direction tables and a running box, with a switch for each mistake.
#include <cstdio>
#include <cstring>

static const char MISTAKES[] = "@MISTAKES@";

static bool on(const char *id) {
    const char *word = MISTAKES;
    while (*word != '\0') {
        size_t length = std::strcspn(word, ",");
        if (length == std::strlen(id) && std::strncmp(word, id, length) == 0) {
            return true;
        }
        word += word[length] == ',' ? length + 1 : length;
    }
    return false;
}

static const bool startLeftOut = on("start-left-out");
static const bool maximaOnly = on("maxima-only");
static const bool endPointOnly = on("end-point-only");
static const bool countsCells = on("counts-cells");
static const bool backTurnsAround = on("back-turns-around");
static const bool boxCarriesOver = on("box-carries-over");
static const bool positionCarriesOver = on("position-carries-over");

static const int DX[4] = {0, 1, 0, -1};
static const int DY[4] = {1, 0, -1, 0};

struct Box {
    bool empty = startLeftOut;
    int minX = 0;
    int maxX = 0;
    int minY = 0;
    int maxY = 0;

    void add(int x, int y) {
        if (empty || x < minX) {
            minX = x;
        }
        if (empty || x > maxX) {
            maxX = x;
        }
        if (empty || y < minY) {
            minY = y;
        }
        if (empty || y > maxY) {
            maxY = y;
        }
        empty = false;
    }
};

int main() {
    int count = 0;
    std::scanf("%d", &count);
    Box box;
    int x = 0;
    int y = 0;
    for (int test = 0; test < count; test++) {
        char program[512];
        std::scanf("%511s", program);
        if (!boxCarriesOver) {
            box = Box();
        }
        if (!positionCarriesOver) {
            x = 0;
            y = 0;
        }
        if (!startLeftOut) {
            box.add(x, y);
        }
        int heading = 0;
        for (const char *letter = program; *letter != '\0'; letter++) {
            if (*letter == 'L') {
                heading = (heading + 3) % 4;
            } else if (*letter == 'R') {
                heading = (heading + 1) % 4;
            } else {
                int way = *letter == 'F' ? heading : (heading + 2) % 4;
                if (backTurnsAround) {
                    heading = way;
                }
                x += DX[way];
                y += DY[way];
                if (!endPointOnly) {
                    box.add(x, y);
                }
            }
        }
        if (endPointOnly) {
            box.add(x, y);
        }
        int width = maximaOnly ? box.maxX : box.maxX - box.minX;
        int height = maximaOnly ? box.maxY : box.maxY - box.minY;
        if (countsCells) {
            width++;
            height++;
        }
        std::printf("%d\n", width * height);
    }
    return 0;
}
