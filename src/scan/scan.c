// Shares the repositories among the threads: a large one gets them all, and small ones one each.
#include "base/parallel.h"
#include "base/sort.h"
#include "scan/crew.h"

// In bytes of source. Only one such repository's summaries are held at a time.
enum { LARGE_REPOSITORY = 16 << 20 };

typedef struct {
    Repository *repository;
    size_t bytes;
} Job;

typedef struct {
    Crew crew;
    const Job *jobs;
} Scan;

static void scan_repository(const Crew *crew, Repository *repository) {
    Gathered gathered = gather_repository(crew, repository);
    if (gathered.summaries.len)
        examine_repository(crew, repository, &gathered);
    for (unsigned i = 0; i < crew->count; i++)
        arena_reset(&crew->workers[i].summaries);
}

static void scan_alone(void *context, size_t index, unsigned thread) {
    const Scan *scan = context;
    Crew one = scan->crew;
    one.workers += thread;
    one.count = 1;
    scan_repository(&one, scan->jobs[index].repository);
}

static int largest_first(const void *left, const void *right) {
    return compare_numbers(((const Job *)right)->bytes, ((const Job *)left)->bytes);
}

static void merge(Arena *arena, ScanResult *all, Worker *worker) {
    EACH (finding, worker->result.findings)
        PUSH(arena, &all->findings, *finding);
    EACH (call, worker->result.calls)
        PUSH(arena, &all->calls, *call);
    EACH (pattern, worker->result.matched)
        PUSH(arena, &all->matched, *pattern);
    all->files_lexed += worker->result.files_lexed;
    arena_absorb(arena, &worker->results);
    arena_free(&worker->scratch);
    arena_free(&worker->summaries);
    matcher_free(worker->matcher);
}

ScanResult scan_run(Arena *arena, Inventory *inventory, const ScanOptions *options) {
    Repositories repositories = inventory_repositories(inventory);
    Job *jobs = NEW_ARRAY(arena, Job, repositories.len);
    size_t bytes_left = 0, next = 0;
    for (size_t i = 0; i < repositories.len; i++) {
        jobs[i].repository = repositories.items[i];
        EACH (file, repositories.items[i]->files)
            jobs[i].bytes += (*file)->size;
        bytes_left += jobs[i].bytes;
    }
    qsort(jobs, repositories.len, sizeof *jobs, largest_first);

    Crew crew = {inventory, options, NEW_ARRAY(arena, Worker, options->threads), options->threads};
    for (unsigned i = 0; i < crew.count; i++)
        crew.workers[i].matcher = matcher_new();
    for (; next < repositories.len &&
           (jobs[next].bytes > LARGE_REPOSITORY || jobs[next].bytes * 2 * crew.count >= bytes_left);
         next++) {
        scan_repository(&crew, jobs[next].repository);
        bytes_left -= jobs[next].bytes;
    }
    parallel_for(crew.count, repositories.len - next, scan_alone, &(Scan){crew, jobs + next});

    ScanResult result = {0};
    for (unsigned i = 0; i < crew.count; i++)
        merge(arena, &result, &crew.workers[i]);
    return result;
}
