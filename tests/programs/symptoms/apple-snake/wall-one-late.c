/* Heading west, and only then, it may enter column 0. */
#include <stdio.h>

enum Heading { EAST, SOUTH, WEST, NORTH };

typedef struct {
    int row;
    int column;
} Cell;

static Cell apples[100];
static Cell body[102];
static char side_at[10200];

static int find(const Cell cells[], int count, Cell wanted) {
    for (int i = 0; i < count; i++) {
        if (cells[i].row == wanted.row && cells[i].column == wanted.column) {
            return i;
        }
    }
    return -1;
}

static enum Heading turned(enum Heading heading, char side) {
    switch (heading) {
    case EAST:
        return side == 'L' ? NORTH : SOUTH;
    case SOUTH:
        return side == 'L' ? EAST : WEST;
    case WEST:
        return side == 'L' ? SOUTH : NORTH;
    default:
        return side == 'L' ? WEST : EAST;
    }
}

static int play(int size, int apple_count) {
    enum Heading heading = EAST;
    int length = 1;
    body[0].row = 1;
    body[0].column = 1;
    for (int second = 1;; second++) {
        Cell head = body[0];
        int outside = 0;
        switch (heading) {
        case EAST:
            head.column += 1;
            outside = head.column > size;
            break;
        case SOUTH:
            head.row += 1;
            outside = head.row > size;
            break;
        case WEST:
            head.column -= 1;
            outside = head.column < 0;
            break;
        case NORTH:
            head.row -= 1;
            outside = head.row < 1;
            break;
        }
        if (outside || find(body, length, head) >= 0) {
            return second;
        }
        int eaten = find(apples, apple_count, head);
        if (eaten >= 0) {
            apple_count -= 1;
            apples[eaten] = apples[apple_count];
            length += 1;
        }
        for (int i = length - 1; i > 0; i--) {
            body[i] = body[i - 1];
        }
        body[0] = head;
        if (side_at[second] != 0) {
            heading = turned(heading, side_at[second]);
        }
    }
}

int main(void) {
    int size = 0;
    int apple_count = 0;
    scanf("%d %d", &size, &apple_count);
    for (int i = 0; i < apple_count; i++) {
        scanf("%d %d", &apples[i].row, &apples[i].column);
    }
    int turns = 0;
    scanf("%d", &turns);
    for (int i = 0; i < turns; i++) {
        int due = 0;
        char side = 'L';
        scanf("%d %c", &due, &side);
        side_at[due] = side;
    }
    printf("%d\n", play(size, apple_count));
    return 0;
}
