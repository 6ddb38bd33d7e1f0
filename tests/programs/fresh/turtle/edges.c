/* Walks the program once per axis and counts the distinct unit edges crossed. */
#include <stdio.h>

static int extent(const char *text, int angle) {
    char crossed[1002] = {0};
    int place = 501;
    int total = 0;
    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] == 'L') {
            angle = (angle + 90) % 360;
        } else if (text[i] == 'R') {
            angle = (angle + 270) % 360;
        } else if (angle % 180 == 0) {
            int edge = place;
            if ((angle == 0) == (text[i] == 'F')) {
                place = place + 1;
            } else {
                place = place - 1;
                edge = place;
            }
            if (crossed[edge] == 0) {
                crossed[edge] = 1;
                total = total + 1;
            }
        }
    }
    return total;
}

int main(void) {
    int cases = 0;
    scanf("%d", &cases);
    for (int done = 0; done < cases; done++) {
        char text[501];
        scanf("%500s", text);
        int width = extent(text, 90);
        int height = extent(text, 0);
        printf("%d\n", width * height);
    }
    return 0;
}
