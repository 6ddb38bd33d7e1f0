/* Reads the program from its end, moving and turning the box instead of the turtle. */
#include <stdio.h>

int main(void) {
    int cases = 0;
    scanf("%d", &cases);
    for (; cases > 0; cases--) {
        char text[501];
        scanf("%500s", text);
        int n = 0;
        while (text[n] != '\0') {
            n = n + 1;
        }
        int front = 0;
        int back = 0;
        int left = 0;
        int right = 0;
        for (int i = n - 1; i >= 0; i--) {
            int old_front = front;
            if (text[i] == 'F') {
                front = front + 1;
                if (back > 0) {
                    back = back - 1;
                }
            } else if (text[i] == 'B') {
                back = back + 1;
                if (front > 0) {
                    front = front - 1;
                }
            } else if (text[i] == 'L') {
                front = right;
                right = back;
                back = left;
                left = old_front;
            } else {
                front = left;
                left = back;
                back = right;
                right = old_front;
            }
        }
        printf("%d\n", (front + back) * (left + right));
    }
    return 0;
}
