/* After the last turn, apples no longer make the snake grow. */
#include <stdio.h>

static int apple[100][100];
static int stamp[100][100];

int main(void) {
    int size = 0;
    int apples = 0;
    scanf("%d %d", &size, &apples);
    for (int i = 0; i < apples; i++) {
        int row = 0;
        int column = 0;
        scanf("%d %d", &row, &column);
        apple[row - 1][column - 1] = 1;
    }
    int turns = 0;
    scanf("%d", &turns);
    int row = 0;
    int column = 0;
    int dr = 0;
    int dc = 1;
    int length = 1;
    int second = 0;
    /* A stamp is the second of the visit plus one, so that 0 means never. */
    stamp[0][0] = 1;
    for (int i = 0; i < turns; i++) {
        int due = 0;
        char side = 'L';
        scanf("%d %c", &due, &side);
        while (second < due) {
            second += 1;
            row += dr;
            column += dc;
            if (row < 0 || row >= size || column < 0 || column >= size) {
                printf("%d\n", second);
                return 0;
            }
            if (stamp[row][column] > second - length) {
                printf("%d\n", second);
                return 0;
            }
            stamp[row][column] = second + 1;
            if (apple[row][column] == 1) {
                apple[row][column] = 0;
                length += 1;
            }
        }
        int old_dr = dr;
        if (side == 'L') {
            dr = -dc;
            dc = old_dr;
        } else {
            dr = dc;
            dc = -old_dr;
        }
    }

    second += 1;
    row += dr;
    column += dc;
    while (row >= 0 && row < size && column >= 0 && column < size) {
        if (stamp[row][column] > second - length) {
            break;
        }
        second += 1;
        row += dr;
        column += dc;
    }
    printf("%d\n", second);
    return 0;
}
