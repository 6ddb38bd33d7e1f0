/* The C library's tmpfile always uses /tmp, which is closed to a confined program. This one uses the
   working folder. It includes nothing, so it hides no missing header and takes no name. */
#ifdef __cplusplus
extern "C" {
#endif
struct _IO_FILE;
int gridwalk_mkstemp(char *) __asm__("mkstemp");
int gridwalk_unlink(const char *) __asm__("unlink");
struct _IO_FILE *gridwalk_fdopen(int, const char *) __asm__("fdopen");

__attribute__((weak)) struct _IO_FILE *__wrap_tmpfile(void) {
    char name[] = "tmpfile-XXXXXX";
    int descriptor = gridwalk_mkstemp(name);
    gridwalk_unlink(name);
    return gridwalk_fdopen(descriptor, "w+");
}
#ifdef __cplusplus
}
#endif
