/* Right, with each answer padded to 80 columns. */

#include "solve.h"

int main(void) {
    solve(stdout, "%80d\n", 0);
}
