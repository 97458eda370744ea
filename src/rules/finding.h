// What a scan has to say: the input of every output format.
#ifndef RULES_FINDING_H
#define RULES_FINDING_H

#include "code/place.h"
#include "judge/form.h"
#include "patterns/patterns.h"
#include "rules/product.h"
#include "settings/rules.h"

const char *form_name(RetryForm form);

// Its texts may hold any bytes of the scanned code: each format escapes them.
typedef struct {
    RuleId rule;
    Severity severity;
    Place at;
    Str message; // without the rule's id
    RetryForm form;
    Place construct;
    Extents extents; // the construct, then each helper or constant that holds its policy
    Str sdk;         // the title of the pattern that matched the paid call
    CapKind cap;
    uint64_t attempts; // or ATTEMPTS_UNKNOWN
    WaitKind wait;
    Product worst_case; // requests for one failing call
    Notes chain;        // each call from the construct to the paid one; the text is its name
    Notes explanation;  // for --explain
    uint64_t content;   // a hash of the construct's code, blind to layout and comments
    bool echoes_storm;  // says no more than a warning of retry-storm, so yields to that rule
    bool of_whole_file; // a blind spot with no construct
} Finding;

// A retry around a paid call.
typedef struct {
    Place construct;
    RetryForm form;
    CapKind cap;
    uint64_t attempts;
    WaitKind wait;
    Product worst_case; // by way of that call
} RetryRecord;

// A call that matched a `[call]` or `[endpoint]` pattern.
typedef struct {
    Place at;
    Str name;
    const Section *pattern;
    Str model;                // empty if unknown
    uint32_t sdk_attempts;    // or ATTEMPTS_UNKNOWN
    VEC(RetryRecord) retries; // each before those around it
    Product worst_case;
} PaidCall;

typedef VEC(Finding) Findings;
typedef VEC(PaidCall) PaidCalls;

#endif
