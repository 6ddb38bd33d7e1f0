/* Its main thread exits, and another then allocates without end. */
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "solve.h"

static void *allocate(void *unused) {
    for (int i = 0; i < 400; i++) {
        char *volatile block = malloc(1 << 20);
        memset(block, 1, 1 << 20);
    }
    pause();
    return unused;
}

int main(void) {
    pthread_t thread;
    solve(stdout, "%d\n", 0);
    fflush(stdout);
    pthread_create(&thread, NULL, allocate, NULL);
    pthread_exit(NULL);
}
