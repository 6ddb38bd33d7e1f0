/* Run-time support for an instrumented C or C++ program. See ../../trace/log.rs for the format.
   It includes one header only, since others declare names that solutions use, such as `time`. */
#include <stdio.h>

static void gw_trap(void) { *(volatile int *)0 = 0; }

/* Returns the value, or the one that the attachment forces on this event. */
static long long gw_log(int site, char tag, long long value) {
    static int seen[8192], has_begun, forced_site = -1, forced_time;
    static long long fuel = 2000000, forced;
    FILE *file = has_begun ? NULL : fopen("gridwalk-attachment", "r");
    has_begun = 1;
    if (file && fscanf(file, "%lld %d %d %lld", &fuel, &forced_site, &forced_time, &forced) != 4) gw_trap();
    if (file) fclose(file);
    if (--fuel < 0) gw_trap();
    if (++seen[site] <= 1500 && forced_site < 0) fprintf(stderr, "\n@gw %d %c%lld\n", site, tag, value);
    return site == forced_site && seen[site] == forced_time ? forced : value;
}

static int gw_number = -1;
static long long gw_fuel;

/* The attachment is read on first use, which may be in the initialiser of a global. */
static int gw_variant(void) {
    if (gw_number >= 0) return gw_number;
    FILE *file = fopen("gridwalk-attachment", "r");
    gw_number = 0;
    if (file && fscanf(file, "%lld %d", &gw_fuel, &gw_number) != 2) gw_trap();
    if (file) fclose(file);
    return gw_number;
}

static int gw_tick(void) {
    gw_variant();
    if (--gw_fuel < 0) gw_trap();
    return 1;
}

#ifdef __cplusplus
/* The last argument ranks the overloads. */
template <class T> auto gw_show(int site, const T &value, int) -> decltype((void)value.size()) {
    gw_log(site, 'n', value.size());
}
template <class T> auto gw_show(int site, const T &value, long) -> decltype((void)(long long)value) {
    gw_log(site, 'i', (long long)value);
}
template <class T> void gw_show(int site, const T &, ...) { gw_log(site, '?', 0); }
template <class T> void gw_show(int site, T *const &value, int) { gw_log(site, 'b', value != 0); }
template <> inline void gw_show(int site, const char &value, long) { gw_log(site, 'c', value); }
template <class T> T gw_see(int site, T &&value) {
    gw_show(site, value, 0);
    return static_cast<T &&>(value);
}
inline bool gw_see(int site, bool &&value) { return gw_log(site, 'i', value); }
inline int gw_see(int site, int &&value) { return (int)gw_log(site, 'i', value); }
inline long long gw_see(int site, long long &&value) { return gw_log(site, 'i', value); }
#else
#define GW_INTEGER(value, otherwise)                                                               \
    _Generic(value, _Bool: value, char: value, short: value, int: value, unsigned: value,          \
             long: value, unsigned long: value, long long: value, default: otherwise)
#define gw_see(site, ...)                                                                          \
    ({                                                                                             \
        __auto_type gw_value = (__VA_ARGS__);                                                      \
        long long gw_seen = gw_log(                                                                \
            site, _Generic(GW_INTEGER(gw_value, 0.0), double: '?', char: 'c', default: 'i'),       \
            GW_INTEGER(gw_value, 0));                                                              \
        _Generic(gw_value, int: (int)gw_seen, long long: gw_seen, default: gw_value);              \
    })
#endif
