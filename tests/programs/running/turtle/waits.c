/* It answers, and then waits for a key that never comes. */

#include "solve.h"

int main(void) {
    solve(stdout, "%d\n", 0);
    while (getchar() != 'q') {}
}
