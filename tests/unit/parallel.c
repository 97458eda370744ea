#include "base/parallel.h"
#include "check.h"

#include <stdatomic.h>

enum { ITEMS = 1000 };

typedef struct {
    atomic_uint runs[ITEMS];
    atomic_uint stray_workers;
    unsigned threads;
} Tally;

static void count_run(void *context, size_t item, unsigned worker) {
    Tally *tally = context;
    tally->runs[item]++;
    tally->stray_workers += worker >= tally->threads;
}

static bool runs_each_once(unsigned threads, size_t count) {
    Tally tally = {.threads = threads};
    parallel_for(threads, count, count_run, &tally);
    for (size_t item = 0; item < ITEMS; item++) {
        if (tally.runs[item] != (item < count))
            return false;
    }
    return tally.stray_workers == 0;
}

int main(void) {
    CHECK(runs_each_once(1, ITEMS));
    CHECK(runs_each_once(8, ITEMS));
    CHECK(runs_each_once(8, 3));
    CHECK(runs_each_once(8, 0));
    CHECK(parallel_processors() >= 1);
    return check_report();
}
