/* Right, but it appends its answers to a file and prints that. */

#include "solve.h"

int main(void) {
    FILE *scratch = fopen("answers.txt", "a+");
    solve(scratch, "%d\n", 0);
    rewind(scratch);
    for (int byte; (byte = fgetc(scratch)) != EOF;) putchar(byte);
}
