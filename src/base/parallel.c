#include "base/parallel.h"

#include "base/arena.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

// As much as a main thread usually has. Left alone, musl gives 128 KiB.
enum { STACK_SIZE = 8 << 20 };

typedef struct {
    ParallelJob *job;
    void *context;
    size_t count;
    atomic_size_t next;
} Work;

typedef struct {
    Work *work;
    unsigned number;
    pthread_t thread;
} Worker;

static void *take_items(void *argument) {
    const Worker *worker = argument;
    Work *work = worker->work;
    for (size_t item = work->next++; item < work->count; item = work->next++)
        work->job(work->context, item, worker->number);
    return NULL;
}

static int start(Worker *worker) {
    pthread_attr_t attributes;
    int error = pthread_attr_init(&attributes);
    if (error)
        return error;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    error = pthread_create(&worker->thread, &attributes, take_items, worker);
    pthread_attr_destroy(&attributes);
    return error;
}

int parallel_for(unsigned threads, size_t count, ParallelJob *job, void *context) {
    Work work = {.job = job, .context = context, .count = count};
    Arena arena = {0};
    Worker *workers = NEW_ARRAY(&arena, Worker, threads);
    unsigned running = 1;
    int error = 0;
    for (; running < threads && running < count; running++) {
        workers[running] = (Worker){.work = &work, .number = running};
        error = start(&workers[running]);
        if (error)
            break;
    }
    take_items(&(Worker){.work = &work});
    while (--running)
        pthread_join(workers[running].thread, NULL);
    arena_free(&arena);
    return error;
}

unsigned parallel_processors(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (unsigned)online : 1;
}
