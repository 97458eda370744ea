// The threads that work on one repository, and what each of them owns.
#ifndef SCAN_CREW_H
#define SCAN_CREW_H

#include "link/program.h"
#include "scan/scan.h"

typedef struct {
    Arena scratch;   // reset after each file
    Table memo;      // in `scratch`
    Arena summaries; // freed after each repository
    Arena results;
    Matcher *matcher;
    ScanResult result;
} Worker;

typedef struct {
    Inventory *inventory;
    const ScanOptions *options;
    Worker *workers;
    unsigned count;
} Crew;

// gather.c: the summaries that a repository's verdicts need, sorted by path; none if it names no
// model. They live in the workers' arenas.
Summaries gather_summaries(const Crew *crew, Repository *repository);

// Reports any pattern that passed its effort limit on this file, and resets the scratch arena.
void worker_finish_file(const Crew *crew, Worker *worker, const SourceFile *file);

// examine.c: links and judges. It adds to the first worker's result.
void examine_repository(const Crew *crew, const Repository *repository, Summaries summaries);

#endif
