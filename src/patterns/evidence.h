// The questions that the analysis asks about names and text. `patterns/evidence.ini` holds the
// answers, under these keys, and says what each is matched against.
#ifndef PATTERNS_EVIDENCE_H
#define PATTERNS_EVIDENCE_H

#define EVIDENCE_KEYS(X)                                                                           \
    X(FILE_CAP, "file_cap")                                                                        \
    X(FILE_BACKOFF, "file_backoff")                                                                \
    X(SLEEP, "sleep")

typedef enum {
#define X(id, key) EVIDENCE_##id,
    EVIDENCE_KEYS(X)
#undef X
        EVIDENCE_COUNT
} Evidence;

#endif
