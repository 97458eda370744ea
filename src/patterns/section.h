// One INI section becomes one Pattern.
#ifndef PATTERNS_SECTION_H
#define PATTERNS_SECTION_H

#include "patterns/ini.h"
#include "patterns/regex.h"

typedef struct {
    Section section;
    const Regex **answers; // EVIDENCE_COUNT of them
} EvidencePattern;

typedef struct {
    union { // by `section.kind`
        Section section;
        CallPattern call;
        EndpointPattern endpoint;
        HttpPattern http;
        RetryPattern retry;
        EvidencePattern evidence;
    };
    IniSection text; // with the keys that it inherits
    StrList literals;
    bool fallback; // tried after the others
    bool enabled;
} Pattern;

typedef struct {
    Str path; // must outlive the patterns
    bool built_in;
} Origin;

// Fills `pattern` from the pool's arena, or returns "file:line: cause". A user's regexes are
// checked here; the tests check the built-in ones. What `text` points to is borrowed.
Str section_read(RegexPool *pool, Origin origin, const IniSection *text, Pattern *pattern);

#endif
