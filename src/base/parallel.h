// Work shared between threads.
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stddef.h>

typedef void ParallelJob(void *context, size_t item, unsigned worker);

// Runs `job` for each item below `count`, with `worker` below `threads`, and returns when all are
// done. The calling thread takes part, so the work is done even if no thread can be started.
// Returns why some thread could not be, as an errno, or 0.
int parallel_for(unsigned threads, size_t count, ParallelJob *job, void *context);

// The processors that this process may run on; at least 1.
unsigned parallel_processors(void);

#endif
