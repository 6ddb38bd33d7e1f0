// Overlapping boxes in which the earlier leg owns each corner, with a switch for each mistake.
#include <cstdio>
#include <cstring>
#include <vector>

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

static const bool stopsAfterLastTurn = on("stops-after-last-turn");
static const bool repeatsTurns = on("repeats-turns");
static const bool lastRunIgnoresBody = on("last-run-ignores-body");
static const bool lastRunTooShort = on("last-run-too-short");
static const bool wallOneEarly = on("wall-one-early");
static const bool wallBeforeBody = on("wall-before-body");
static const bool startCellFree = on("start-cell-free");
static const bool missesSameLine = on("misses-same-line");
static const bool oldestHit = on("oldest-hit");
static const bool oneWayTurns = on("one-way-turns");
static const bool overflow32 = on("overflow-32");
static const bool oneSecondShort = on("one-second-short");

static const int DX[4] = {1, 0, -1, 0};
static const int DY[4] = {0, 1, 0, -1};
static const long long NEVER = 4000000000LL;

struct Turn {
    long long length;
    char side;
};

struct Leg {
    long long x1;
    long long x2;
    long long y1;
    long long y2;
    bool level;
};

static long long least(long long a, long long b) {
    return a < b ? a : b;
}

static long long most(long long a, long long b) {
    return a > b ? a : b;
}

static long long stepsToBody(const std::vector<Leg> &body, const Leg &leg, long long x, long long y) {
    long long best = NEVER;
    for (const Leg &old : body) {
        if (missesSameLine && old.level == leg.level) {
            continue;
        }
        long long x1 = most(leg.x1, old.x1);
        long long x2 = least(leg.x2, old.x2);
        long long y1 = most(leg.y1, old.y1);
        long long y2 = least(leg.y2, old.y2);
        if (x1 > x2 || y1 > y2) {
            continue;
        }
        best = least(best, most(x1 - x, x - x2) + most(y1 - y, y - y2));
        if (oldestHit) {
            break;
        }
    }
    return best;
}

static long long play(long long limit, const std::vector<Turn> &turns) {
    std::vector<Leg> body;
    if (!startCellFree) {
        body.push_back({0, 0, 0, 0, true});
    }
    long long wall = wallOneEarly ? limit : limit + 1;
    long long x = 0;
    long long y = 0;
    long long elapsed = 0;
    int heading = 0;
    for (size_t i = 0; i <= turns.size(); i++) {
        if (repeatsTurns && i == turns.size()) {
            i = 0;
        }
        bool last = i == turns.size();
        if (last && stopsAfterLastTurn) {
            break;
        }
        Turn turn = {lastRunTooShort ? 2 * limit : 2 * limit + 1, 'L'};
        if (!last) {
            turn = turns[i];
        }
        long long firstX = x + DX[heading];
        long long firstY = y + DY[heading];
        long long endX = x + DX[heading] * turn.length;
        long long endY = y + DY[heading] * turn.length;
        Leg leg = {least(firstX, endX), most(firstX, endX), least(firstY, endY), most(firstY, endY), heading % 2 == 0};
        long long death = wall - x * DX[heading] - y * DY[heading];
        bool skipBody = (last && lastRunIgnoresBody) || (wallBeforeBody && death <= turn.length);
        if (!skipBody) {
            death = least(death, stepsToBody(body, leg, x, y));
        }
        if (death <= turn.length) {
            elapsed += death;
            break;
        }
        body.push_back(leg);
        x = endX;
        y = endY;
        elapsed += turn.length;
        heading = (heading + (oneWayTurns || turn.side == 'L' ? 1 : 3)) % 4;
    }
    return oneSecondShort ? elapsed - 1 : elapsed;
}

int main() {
    long long limit = 0;
    int count = 0;
    std::scanf("%lld %d", &limit, &count);
    std::vector<Turn> turns(count);
    for (Turn &turn : turns) {
        std::scanf("%lld %c", &turn.length, &turn.side);
    }
    long long answer = play(limit, turns);
    if (overflow32) {
        answer = static_cast<int>(answer);
    }
    std::printf("%lld\n", answer);
    return 0;
}
