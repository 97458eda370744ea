// The passes after the walk: summarise, link and judge each repository that names a model.
#ifndef SCAN_SCAN_H
#define SCAN_SCAN_H

#include "rules/finding.h"
#include "walk/inventory.h"

typedef struct {
    unsigned threads;
    bool file_evidence; // --evidence=file
    bool list_calls;    // fill ScanResult.calls
} ScanOptions;

typedef struct {
    // In reported files, for every rule and with the sound retries, in no set order. The caller
    // keeps those that the settings ask for.
    Findings findings;
    PaidCalls calls;
    VEC(const Section *) matched; // each pattern that matched, at least once
    size_t files_lexed;
} ScanResult;

ScanResult scan_run(Arena *arena, Inventory *inventory, const ScanOptions *options);

#endif
