// What both a flag and a settings file can choose, and the words that they choose it with.
#ifndef SETTINGS_CHOICES_H
#define SETTINGS_CHOICES_H

#include "base/str.h"
#include "settings/rules.h"

// Each list of words is in the order of the enum that it stands for.
#define RULE_WORDS                                                                                 \
    "retry-storm retry-stacking retry-permanent-error retry-budget unbounded-agent-loop "          \
    "blind-spot"
#define SEVERITY_WORDS "warning info"
#define FAIL_ON_WORDS SEVERITY_WORDS " never"
#define SKIP_KIND_WORDS "hidden vendored generated minified examples tests binary"

typedef enum { THRESHOLD_WARNING, THRESHOLD_INFO, THRESHOLD_NEVER, THRESHOLD_UNSET } Threshold;

// Why a file or folder is not scanned.
typedef enum {
    // The kinds, which --no-skip brings back. Globs in the settings name their members.
    SKIP_HIDDEN,
    SKIP_VENDORED,
    SKIP_GENERATED,
    SKIP_MINIFIED,
    SKIP_EXAMPLES,
    SKIP_TESTS,
    SKIP_BINARY,
    SKIP_KIND_COUNT,

    SKIP_EXCLUDED = SKIP_KIND_COUNT,
    SKIP_IGNORED,
    SKIP_LINK,
    SKIP_SPECIAL,
    SKIP_NOT_SOURCE,
    SKIP_PAST_LIMIT,
    SKIP_NAMES_MODEL, // no reason: said of a file that is skipped for its kind, or lies in such a
                      // folder
    SKIP_NONE
} SkipReason;

typedef struct {
    uint32_t rules_on, rules_off; // a bit for each RuleId; off wins
    uint32_t unskipped;           // a bit for each kind of SkipReason
    Threshold severity;           // the least that is shown
    Threshold fail_on;
    uint64_t max_requests;        // the budget, which turns its rule on; 0 for none
    uint32_t as_warning, as_info; // a bit for each RuleId whose findings get this severity
} Choices;

#define NO_CHOICES ((Choices){.severity = THRESHOLD_UNSET, .fail_on = THRESHOLD_UNSET})

Choices choices_default(void);
// Changes `choices` wherever `later` says something.
void choices_apply(Choices *choices, const Choices *later);

// The severity that a finding is reported with, if its rule gives it `own`.
Severity chosen_severity(const Choices *choices, RuleId rule, Severity own);

bool threshold_reached(Threshold threshold, Severity severity);
const char *skip_reason_name(SkipReason reason);

// Reads a whole number from 1 up. Returns what is wrong with it, or nothing.
Str choose_count(Arena *arena, Str value, uint64_t *count);

// Finds `value` among the space-separated `words`. Returns what is wrong with it, or nothing.
Str choose_one(Arena *arena, const char *words, Str value, unsigned *index);
// Likewise for a list, in which `all` stands for every word. Sets a bit for each.
Str choose_many(Arena *arena, const char *words, Str value, uint32_t *bits);

#endif
