/* Wrong in half of its runs. The name of a file invites a wrong diagnosis. */
#include <time.h>

#include "solve.h"

int main(void) {
    const char *unused = "input.txt";
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    solve(stdout, "%d\n", (int)(now.tv_nsec / 1000 % 2));
    return !unused;
}
