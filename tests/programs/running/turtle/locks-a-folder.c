/* Right, but it leaves a folder that nobody may read or change. */
#include <sys/stat.h>

#include "solve.h"

int main(void) {
    mkdir("locked", 0700);
    fclose(fopen("locked/file", "w"));
    chmod("locked", 0);
    mkdir("closed", 0);
    solve(stdout, "%d\n", 0);
}
