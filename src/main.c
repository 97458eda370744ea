#include "cli/run.h"

#include <malloc.h>
#include <signal.h>

enum { MAPPED_BLOCK_BYTES = 512 << 10 };

int main(int argc, char **argv) {
#ifdef M_MMAP_THRESHOLD
    // Left to itself glibc raises this, and a big file's memory then stays with its thread.
    mallopt(M_MMAP_THRESHOLD, MAPPED_BLOCK_BYTES);
#endif
    // A closed pipe or a full quota must show as a failed write, so that the status stays true and
    // no half-written file is left behind.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)run_command(argv + (argc > 0));
}
