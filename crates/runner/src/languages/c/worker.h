/* A fork server: a warm worker for C and C++ on Linux. The protocol is described in
   ../../warden/warm.rs. Each case runs in a child, from before the program's first initialiser.
   It takes no name that a program could use, and does nothing in a cold run. */
#pragma GCC system_header
#include <sys/syscall.h>

char *gridwalk_getenv(const char *) __asm__("getenv");
int gridwalk_unsetenv(const char *) __asm__("unsetenv");
int gridwalk_fork(void) __asm__("fork");
long gridwalk_syscall(long, ...) __asm__("syscall");
int gridwalk_format(char *, unsigned long, const char *, ...) __asm__("snprintf");

/* These are the same on every 64-bit Linux. Their headers declare names such as `wait`. */
enum { GRIDWALK_CWD = -100, GRIDWALK_RLIMIT_CPU = 0, GRIDWALK_WNOHANG = 1, GRIDWALK_SUBREAPER = 36 };
struct gridwalk_usage { long user[2], system[2], kilobytes, rest[13]; };

/* It returns only in a child. */
__attribute__((noinline)) static void gridwalk_serve(void) {
    long orders = gridwalk_syscall(SYS_openat, (long)GRIDWALK_CWD, gridwalk_getenv("GRIDWALK_ORDERS"), 0L);
    long replies = gridwalk_syscall(SYS_openat, (long)GRIDWALK_CWD, gridwalk_getenv("GRIDWALK_REPLIES"), 1L);
    char line[80];
    long length = gridwalk_format(line, sizeof line, "ready\n");
    /* Each source of the program has a copy of this code. */
    gridwalk_unsetenv("GRIDWALK_ORDERS");
    gridwalk_syscall(SYS_prctl, (long)GRIDWALK_SUBREAPER, 1L);
    while (gridwalk_syscall(SYS_write, replies, line, length) > 0
           && gridwalk_syscall(SYS_read, orders, line, sizeof line) > 0) {
        struct gridwalk_usage usage;
        int status = 0;
        long child = gridwalk_fork();
        if (child == 0) {
            long seconds[2] = {0, 0};
            for (length = 0; line[length] >= '0'; length++)
                seconds[1] = seconds[0] = 10 * seconds[0] + line[length] - '0';
            gridwalk_syscall(SYS_prlimit64, 0L, (long)GRIDWALK_RLIMIT_CPU, seconds, 0L);
            gridwalk_syscall(SYS_close, orders);
            gridwalk_syscall(SYS_close, replies);
            return;
        }
        /* A process that the case left behind could write into the next one's output. */
        if (child < 0 || gridwalk_syscall(SYS_wait4, child, &status, 0L, &usage) != child
            || gridwalk_syscall(SYS_wait4, -1L, 0L, (long)GRIDWALK_WNOHANG, 0L) >= 0) {
            length = gridwalk_format(line, sizeof line, "spoiled\n");
        } else {
            long micros = (usage.user[0] + usage.system[0]) * 1000000 + usage.user[1] + usage.system[1];
            status = status & 0x7F ? -(status & 0x7F) : status >> 8 & 0xFF;
            length = gridwalk_format(line, sizeof line, "%d %ld %ld\n", status, 1000 * micros, 1024 * usage.kilobytes);
        }
    }
    gridwalk_syscall(SYS_exit_group, 0L);
}

/* The server runs far down the stack, so that an uninitialised variable holds what it would cold. */
__attribute__((noinline)) static void gridwalk_descend(void) {
    char gap[1 << 16];
    gridwalk_serve();
    __asm__ volatile("" : "=m"(gap));
}

__attribute__((constructor(102))) static void gridwalk_start(void) {
    if (gridwalk_getenv("GRIDWALK_ORDERS")) gridwalk_descend();
}
