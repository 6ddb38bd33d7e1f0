/* Ends a checked program before its own code, if GRIDWALK_START_CHECK is set. A sanitizer that
   cannot start on this system never gets that far. It takes no name that a program could use. */
#define GRIDWALK_TEXT(prefix) #prefix
#define GRIDWALK_SYMBOL(prefix, name) __asm__(GRIDWALK_TEXT(prefix) name)
char *gridwalk_getenv(const char *) GRIDWALK_SYMBOL(__USER_LABEL_PREFIX__, "getenv");

__attribute__((constructor(101))) static void gridwalk_check_start(void) {
    if (gridwalk_getenv("GRIDWALK_START_CHECK")) __builtin__Exit(0);
}
