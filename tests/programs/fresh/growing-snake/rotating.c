/* The head stays at the origin facing right while the walls and the body move round it. */
#include <stdio.h>

typedef struct {
    long long near;
    long long far;
    long long low;
    long long high;
} Block;

static Block blocks[1010];
static int total;

static void put(long long near, long long far, long long low, long long high) {
    Block block = {near, far, low, high};
    blocks[total] = block;
    total = total + 1;
}

static long long first_obstacle(void) {
    long long best = 1000000000;
    for (int i = 0; i < total; i++) {
        if (blocks[i].low <= 0 && blocks[i].high >= 0 && blocks[i].near > 0 && blocks[i].near < best) {
            best = blocks[i].near;
        }
    }
    return best;
}

int main(void) {
    long long half = 0;
    int n = 0;
    scanf("%lld %d", &half, &n);
    long long wall = half + 1;
    put(wall, wall, -half, half);
    put(-wall, -wall, -half, half);
    put(-half, half, wall, wall);
    put(-half, half, -wall, -wall);
    long long lived = 0;
    for (; n > 0; n--) {
        long long t = 0;
        char side = 'R';
        scanf("%lld %c", &t, &side);
        if (t >= first_obstacle()) {
            break;
        }
        lived = lived + t;
        put(0, t, 0, 0);
        for (int i = 0; i < total; i++) {
            Block old = blocks[i];
            if (side == 'L') {
                blocks[i].near = old.low;
                blocks[i].far = old.high;
                blocks[i].low = t - old.far;
                blocks[i].high = t - old.near;
            } else {
                blocks[i].near = -old.high;
                blocks[i].far = -old.low;
                blocks[i].low = old.near - t;
                blocks[i].high = old.far - t;
            }
        }
    }
    printf("%lld\n", lived + first_obstacle());
    return 0;
}
