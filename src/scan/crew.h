// The threads that work on one repository, and what each of them owns.
#ifndef SCAN_CREW_H
#define SCAN_CREW_H

#include "program/projects.h"
#include "scan/scan.h"

typedef struct {
    Arena scratch;   // reset after each file
    Map memo;        // in `scratch`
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

// What a repository's verdicts need. It lives in the workers' arenas.
typedef struct {
    Summaries summaries; // sorted by path; none if no file names a model
    const Modules *modules;
    ProjectGraph graph;
} Gathered;

// gather.c
Gathered gather_repository(const Crew *crew, Repository *repository);

// examine.c: links and judges. It adds to the first worker's result.
void examine_repository(const Crew *crew, const Repository *repository, const Gathered *gathered);

// worker.c. With `imports_only`, a summary has nothing else. NULL if the file cannot be had.
const Summary *worker_summarize(const Crew *crew, Worker *worker, const SourceFile *file,
                                bool imports_only);

// Reports any pattern that passed its effort limit on this file, and resets the scratch arena.
void worker_finish_file(const Crew *crew, Worker *worker, const SourceFile *file);

#endif
