#include <stdio.h>

int main(void) {
    freopen("input.txt", "r", stdin);
    int programs = 0;
    scanf("%d", &programs)
}
