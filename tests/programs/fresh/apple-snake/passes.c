/* Three passes: lay out the path to the wall, date the meals, then find the first bite. */
#include <stdio.h>

static int food_y[100];
static int food_x[100];
static int spin[10300];
static int path_y[10300];
static int path_x[10300];
static int meals[10300];

int main(void) {
    int n = 0;
    int k = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++) {
        scanf("%d %d", &food_y[i], &food_x[i]);
    }
    int changes = 0;
    scanf("%d", &changes);
    for (int i = 0; i < changes; i++) {
        int when = 0;
        char side = 'D';
        scanf("%d %c", &when, &side);
        spin[when] = side == 'D' ? 1 : 3;
    }

    int end = 0;
    int way = 0;
    path_y[0] = 1;
    path_x[0] = 1;
    while (path_y[end] > 0 && path_y[end] <= n && path_x[end] > 0 && path_x[end] <= n) {
        way = (way + spin[end]) % 4;
        path_y[end + 1] = path_y[end] + (way == 1) - (way == 3);
        path_x[end + 1] = path_x[end] + (way == 0) - (way == 2);
        end = end + 1;
    }

    for (int i = 0; i < k; i++) {
        for (int t = 1; t < end; t++) {
            if (path_y[t] == food_y[i] && path_x[t] == food_x[i]) {
                meals[t] = 1;
                break;
            }
        }
    }

    int oldest = 0;
    for (int t = 1; t < end; t++) {
        for (int s = oldest; s < t; s++) {
            if (path_y[s] == path_y[t] && path_x[s] == path_x[t]) {
                end = t;
            }
        }
        oldest = oldest + 1 - meals[t];
    }
    printf("%d\n", end);
    return 0;
}
