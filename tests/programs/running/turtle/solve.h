/* A right solution, which the C programs beside it share. */
#include <stdio.h>

static int area(const char *letters) {
    int x = 0, y = 0, dx = 0, dy = 1, west = 0, east = 0, south = 0, north = 0, old;
    for (; *letters; letters++) {
        if (*letters == 'F') x += dx, y += dy;
        else if (*letters == 'B') x -= dx, y -= dy;
        else if (*letters == 'L') old = dx, dx = -dy, dy = old;
        else old = dx, dx = dy, dy = -old;
        if (x < west) west = x;
        if (x > east) east = x;
        if (y < south) south = y;
        if (y > north) north = y;
    }
    return (east - west) * (north - south);
}

/* Reads the input, and prints each area plus `extra`. */
static void solve(FILE *output, const char *format, int extra) {
    char letters[600];
    int count;
    if (scanf("%d", &count) != 1) return;
    while (count-- && scanf("%s", letters) == 1) fprintf(output, format, area(letters) + extra);
}
