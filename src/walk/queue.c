// The jobs of the walk: one stack for all threads, so that the walk goes depth first.
#include "base/parallel.h"
#include "walk/walker.h"

void queue_add(Inventory *inventory, Job job) {
    pthread_mutex_lock(&inventory->lock);
    PUSH(&inventory->arena, &inventory->jobs, job);
    inventory->unfinished++;
    pthread_mutex_unlock(&inventory->lock);
    pthread_cond_signal(&inventory->jobs_changed);
}

// Takes jobs until none is left and none is in another thread's hands.
static void work(void *context, size_t item, unsigned worker) {
    (void)item;
    Inventory *inventory = context;
    pthread_mutex_lock(&inventory->lock);
    while (inventory->unfinished) {
        if (!inventory->jobs.len) {
            pthread_cond_wait(&inventory->jobs_changed, &inventory->lock);
            continue;
        }
        Job job = inventory->jobs.items[--inventory->jobs.len];
        pthread_mutex_unlock(&inventory->lock);
        run_job(&inventory->walkers[worker], job);
        pthread_mutex_lock(&inventory->lock);
        inventory->unfinished--;
    }
    pthread_mutex_unlock(&inventory->lock);
    pthread_cond_broadcast(&inventory->jobs_changed);
}

void queue_run(Inventory *inventory, unsigned threads) {
    int error = parallel_for(threads, threads, work, inventory);
    if (error)
        complain(inventory, STR("going on with fewer threads"), str_of(strerror(error)), false);
}
