// Stamps each cell with the second of its last visit, with a switch for each mistake.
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

static const bool appleStays = on("apple-stays");
static const bool tailLeavesFirst = on("tail-leaves-first");
static const bool startCellFree = on("start-cell-free");
static const bool timesAsGaps = on("times-as-gaps");
static const bool turnBeforeMove = on("turn-before-move");
static const bool stopsAfterLastTurn = on("stops-after-last-turn");
static const bool lastRunIgnoresBody = on("last-run-ignores-body");
static const bool rowsColumnsSwapped = on("rows-columns-swapped");
static const bool applesZeroBased = on("apples-zero-based");
static const bool leftRightSwapped = on("left-right-swapped");
static const bool oneWayTurns = on("one-way-turns");
static const bool oneSecondShort = on("one-second-short");
static const bool tailStays = on("tail-stays");
static const bool neverGrows = on("never-grows");
static const bool wallOneEarly = on("wall-one-early");
static const bool wallOneLate = on("wall-one-late");
static const bool appleSkipsTurn = on("apple-skips-turn");

static const int DR[4] = {0, 1, 0, -1};
static const int DC[4] = {1, 0, -1, 0};

static bool apple[101][101];
static int visited[101][101];
static int due[100];
static char side[100];

static int turned(int heading, char letter) {
    bool right = oneWayTurns || letter == 'D';
    return (heading + (right != leftRightSwapped ? 1 : 3)) % 4;
}

static int play(int size, int turns) {
    std::memset(visited, -1, sizeof visited);
    if (!startCellFree) {
        visited[0][0] = 0;
    }
    int row = 0;
    int column = 0;
    int heading = 0;
    int length = 1;
    int next = 0;
    int last = wallOneEarly ? size - 2 : size - 1;
    if (wallOneLate) {
        last++;
    }
    for (int second = 1;; second++) {
        bool lastRun = next == turns;
        if (lastRun && stopsAfterLastTurn) {
            return second - 1;
        }
        if (turnBeforeMove && !lastRun && due[next] == second) {
            heading = turned(heading, side[next]);
            next++;
        }
        row += DR[heading];
        column += DC[heading];
        if (row < 0 || row > last || column < 0 || column > last) {
            return second;
        }
        int tail = second - length;
        if (tailLeavesFirst && !apple[row][column]) {
            tail++;
        }
        bool body = tailStays ? visited[row][column] != -1 : visited[row][column] >= tail;
        if (body && !(lastRun && lastRunIgnoresBody)) {
            return second;
        }
        visited[row][column] = second;
        if (apple[row][column]) {
            if (!neverGrows) {
                length++;
            }
            apple[row][column] = appleStays;
            if (appleSkipsTurn) {
                // A turn due now stays next in line, so it holds up every later turn too.
                continue;
            }
        }
        if (!turnBeforeMove && !lastRun && due[next] == second) {
            heading = turned(heading, side[next]);
            next++;
        }
    }
}

int main() {
    int size = 0;
    int apples = 0;
    std::scanf("%d %d", &size, &apples);
    int base = applesZeroBased ? 0 : 1;
    for (int i = 0; i < apples; i++) {
        int row = 0;
        int column = 0;
        std::scanf("%d %d", &row, &column);
        if (rowsColumnsSwapped) {
            apple[column - base][row - base] = true;
        } else {
            apple[row - base][column - base] = true;
        }
    }
    int turns = 0;
    std::scanf("%d", &turns);
    for (int i = 0; i < turns; i++) {
        std::scanf("%d %c", &due[i], &side[i]);
        if (timesAsGaps && i > 0) {
            due[i] += due[i - 1];
        }
    }
    int answer = play(size, turns);
    std::printf("%d\n", oneSecondShort ? answer - 1 : answer);
    return 0;
}
