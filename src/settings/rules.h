// The rules and their severities, as flags, settings and reports name them.
#ifndef SETTINGS_RULES_H
#define SETTINGS_RULES_H

#include <stdbool.h>

typedef enum {
    RULE_STORM,
    RULE_STACKING,
    RULE_PERMANENT_ERROR,
    RULE_BUDGET,
    RULE_AGENT_LOOP,
    RULE_BLIND_SPOT,
    RULE_COUNT
} RuleId;

typedef struct {
    const char *id, *summary, *description, *help;
    bool on_by_default;
} Rule;

const Rule *rule_of(RuleId id);

// SEVERITY_NOTE is a sound retry, listed by --all. It never fails a run or enters a baseline.
typedef enum { SEVERITY_NOTE, SEVERITY_INFO, SEVERITY_WARNING } Severity;

const char *severity_name(Severity severity);

#endif
