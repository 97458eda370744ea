// What a scan is asked for, and what it gives.
#ifndef SCAN_RESULT_H
#define SCAN_RESULT_H

#include "rules/finding.h"

typedef struct {
    unsigned threads;
    bool file_evidence;      // --evidence=file
    bool list_calls;         // fill ScanResult.calls
    bool find_grounds;       // put in Finding.extents all that a verdict rests on
    uint32_t why_line;       // fill ScanResult.answers for this line of the one reported file; or 0
    bool all_rules;          // also those that take time and are off
    bool counts_blind_spots; // for the summary, also where their rule is off
} ScanOptions;

typedef struct {
    // In reported files, for every rule and with the sound retries, in no set order. The caller
    // keeps those that the settings ask for.
    Findings findings;
    PaidCalls calls;
    Notes answers;
    VEC(const Section *) matched; // each of the user's patterns that matched, at least once
    size_t files_lexed;
} ScanResult;

#endif
