#include "cli/run.h"

#include <signal.h>

int main(int argc, char **argv) {
    // A closed pipe or a full quota must show as a failed write, so that the status stays true and
    // no half-written file is left behind.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return (int)run_command(argv + (argc > 0));
}
