#include "cli/run.h"

#include <malloc.h>
#include <signal.h>

enum { LARGEST_HEAP_BLOCK = 32 << 20, KEPT_FREE_BYTES = 256 << 20 };

int main(int argc, char **argv) {
#ifdef M_ARENA_MAX
    // Arenas take few and large blocks. With one heap for all threads, what one file gives back
    // serves the next, and the system is not asked to clear fresh pages for each.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
    mallopt(M_TRIM_THRESHOLD, KEPT_FREE_BYTES);
#endif
    // A closed pipe or a full quota must show as a failed write, so that the status stays true and
    // no half-written file is left behind.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)run_command(argv + (argc > 0));
}
