// usage: deny_jit PROGRAM [ARGUMENT...]
// Runs a program that may not make memory executable, as on a hardened host. Needs Linux 6.3.
#include <stdio.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>

// Older headers lack the names.
enum { SET_MEMORY_DENY_WRITE_EXECUTE = 65, REFUSE_EXEC_GAIN = 1 };

static int deny(void) {
    return prctl(SET_MEMORY_DENY_WRITE_EXECUTE, (unsigned long)REFUSE_EXEC_GAIN, 0UL, 0UL, 0UL);
}
#else
static int deny(void) {
    return -1;
}
#endif

int main(int argc, char **argv) {
    if (argc < 2)
        fputs("usage: deny_jit PROGRAM [ARGUMENT...]\n", stderr);
    else if (deny() != 0)
        fputs("deny_jit: this kernel cannot deny executable memory\n", stderr);
    else if (execv(argv[1], argv + 1) != 0)
        perror(argv[1]);
    return 2;
}
