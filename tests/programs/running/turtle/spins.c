/* It answers, and then loops for ever. */

#include "solve.h"

int main(void) {
    solve(stdout, "%d\n", 0);
    for (;;) {}
}
