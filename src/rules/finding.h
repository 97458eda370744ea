// What a scan has to say: the input of every output format.
#ifndef RULES_FINDING_H
#define RULES_FINDING_H

#include "code/place.h"
#include "judge/form.h"
#include "patterns/patterns.h"
#include "rules/product.h"

typedef enum { RULE_STORM, RULE_STACKING, RULE_PERMANENT_ERROR, RULE_COUNT } RuleId;

typedef struct {
    const char *id, *summary, *description, *help;
    bool on_by_default;
} Rule;

const Rule *rule_of(RuleId id);

// SEVERITY_NOTE is a sound retry, listed by --all. It never fails a run or enters a baseline.
typedef enum { SEVERITY_NOTE, SEVERITY_INFO, SEVERITY_WARNING } Severity;

const char *severity_name(Severity severity);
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
    uint32_t attempts; // or ATTEMPTS_UNKNOWN
    WaitKind wait;
    Product worst_case; // requests for one failing call
    Notes chain;        // each call from the construct to the paid one; the text is its name
    Notes explanation;  // for --explain
    uint64_t content;   // a hash of the construct's code, blind to layout and comments
} Finding;

// A call that matched a `[call]` or `[endpoint]` pattern.
typedef struct {
    Place at;
    Str name;
    const Section *pattern;
} PaidCall;

typedef VEC(Finding) Findings;
typedef VEC(PaidCall) PaidCalls;

#endif
