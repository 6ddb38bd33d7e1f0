/* It prints a byte-order mark before its answers. */

#include "solve.h"

int main(void) {
    printf("\xef\xbb\xbf");
    solve(stdout, "%d\n", 0);
}
