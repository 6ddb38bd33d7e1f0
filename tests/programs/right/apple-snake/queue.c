/* A board of cell states and a ring buffer that holds the body. */
#include <stdio.h>

enum { EMPTY, APPLE, BODY };
enum { RING = 128 };

static const int DR[4] = {0, 1, 0, -1};
static const int DC[4] = {1, 0, -1, 0};
static int board[102][102];
static int body_row[RING];
static int body_column[RING];
static int turn_time[100];
static char turn_side[100];

int main(void) {
    int size = 0;
    int apples = 0;
    scanf("%d %d", &size, &apples);
    for (int i = 0; i < apples; i++) {
        int row = 0;
        int column = 0;
        scanf("%d %d", &row, &column);
        board[row][column] = APPLE;
    }
    int turns = 0;
    scanf("%d", &turns);
    for (int i = 0; i < turns; i++) {
        scanf("%d %c", &turn_time[i], &turn_side[i]);
    }
    int head = 0;
    int tail = 0;
    int heading = 0;
    int next = 0;
    int second = 0;
    body_row[head] = 1;
    body_column[head] = 1;
    board[1][1] = BODY;
    while (1) {
        second = second + 1;
        int row = body_row[head] + DR[heading];
        int column = body_column[head] + DC[heading];
        if (row < 1 || row > size || column < 1 || column > size) {
            break;
        }
        if (board[row][column] == BODY) {
            break;
        }
        if (board[row][column] != APPLE) {
            board[body_row[tail]][body_column[tail]] = EMPTY;
            tail = (tail + 1) % RING;
        }
        head = (head + 1) % RING;
        body_row[head] = row;
        body_column[head] = column;
        board[row][column] = BODY;
        if (next < turns && turn_time[next] == second) {
            if (turn_side[next] == 'D') {
                heading = (heading + 1) % 4;
            } else {
                heading = (heading + 3) % 4;
            }
            next = next + 1;
        }
    }
    printf("%d\n", second);
    return 0;
}
