// A test caps the cycles that pass it if none comes round by its other side, and each moves what it
// tests. Those cycles are set aside and the rest are asked again, so two limits may share the work.
#include "facts/phrase.h"
#include "path/limits.h"
#include "path/loops.h"
#include "path/verdict.h"

typedef struct {
    TestSet took_true, took_false;
    RoleSet reset;
} Remaining;

static Remaining survey(States cycles, const bool *capped) {
    Remaining all = {0};
    for (size_t i = 0; i < cycles.len; i++) {
        const State *cycle = &cycles.items[i];
        if (capped[i])
            continue;
        all.took_true |= cycle->took_true;
        all.took_false |= cycle->took_false;
        all.reset |= cycle->reset;
    }
    return all;
}

static bool stops(const Walk *walk, size_t index, const State *cycle, Remaining all) {
    const Test *test = &walk->tests.items[index];
    TestSet bit = (TestSet)1 << index;
    if (!((cycle->took_true | cycle->took_false) & bit) || all.took_true & all.took_false & bit)
        return false;
    // The way to a call in another branch may miss a step that this round made before its own.
    RoleSet moved = (cycle->up ^ cycle->down) | (cycle->early & ~(cycle->up | cycle->down));
    if (test->kind == TEST_COUNTER)
        return moved & ~all.reset & test->role->bit;
    if (test->kind != TEST_LATCH)
        return true;
    bool was_true = ((cycle->took_true & bit) != 0) != comparison_of(test->text).negated;
    return (was_true ? cycle->down & ~cycle->up : cycle->up & ~cycle->down) & test->role->bit;
}

// What the tests found so far allow.
typedef struct {
    const Test *test;
    uint32_t attempts;
    bool counted; // every cycle so far is bounded by one known count
    bool timed;
} Bound;

static bool bound_cycle(const Walk *walk, const State *cycle, Remaining all, Bound *bound) {
    const Test *tightest = NULL;
    uint32_t least = ATTEMPTS_UNKNOWN;
    for (size_t index = 0; index < walk->tests.len; index++) {
        if (!stops(walk, index, cycle, all))
            continue;
        uint32_t attempts = attempts_allowed(walk, index, cycle);
        if (!tightest || (attempts && (!least || attempts < least))) {
            tightest = &walk->tests.items[index];
            least = attempts;
        }
    }
    if (!tightest)
        return false;
    bound->counted &=
        least != ATTEMPTS_UNKNOWN && (!bound->test || bound->test->role == tightest->role);
    bound->attempts = least > bound->attempts ? least : bound->attempts;
    bound->timed &= tightest->kind == TEST_CLOCK;
    bound->test = bound->test ? bound->test : tightest;
    return true;
}

static void explain_missing(const Walk *walk, const State *cycle, Policy *policy) {
    const WatchedCode *code = walk->code;
    uint32_t turn = cycle->note.turn ? cycle->note.turn : walk->construct->span.first;
    uint32_t line = unit_place(code->unit, turn).line;
    for (size_t index = 0; index < walk->tests.len; index++) {
        const Test *test = &walk->tests.items[index];
        if (test->kind != TEST_COUNTER || !test->role->numeric)
            continue;
        RoleSet bit = test->role->bit;
        const char *fault = cycle->reset & bit              ? "is reset"
                            : cycle->up & cycle->down & bit ? "is wound back"
                            : !((cycle->up | cycle->down) & bit)
                                ? "is never advanced"
                                : "meets no limit that ends the retries";
        policy_note(code, policy, turn, "no cap: `%.*s` %s on the path through line %u",
                    STR_ARG(test->role->name), fault, line);
        return;
    }
    policy_note(code, policy, turn,
                "no cap: nothing that is tested advances on the path through line %u", line);
}

static void explain_cap(const Walk *walk, const Test *test, Policy *policy) {
    const WatchedCode *code = walk->code;
    if (!test) {
        policy_note(
            code, policy, walk->construct->span.first,
            "cap: each failure passes a helper that can give up, or a branch that is taken once");
        return;
    }
    bool is_range = str_starts(test->text, ROUND_COUNTER);
    Str text = is_range ? node_text(code, test->node, test->node->head) : test->text;
    policy_note(code, policy, test->node->span.first, "cap: every failure path passes `%.*s`",
                STR_ARG(text));
    policy_rests_on(
        code, policy,
        trace(code_inquiry(code), code_view(code, test->node), text, TRACE_VALUES).used);
}

void read_cap(const Walk *walk, States failed, Policy *policy) {
    bool *capped = NEW_ARRAY(code_arena(walk->code), bool, failed.len);
    Bound bound = {.counted = true, .timed = true};
    for (bool progress = true; progress;) {
        Remaining all = survey(failed, capped);
        progress = false;
        for (size_t i = 0; i < failed.len; i++)
            if (!capped[i] && bound_cycle(walk, &failed.items[i], all, &bound))
                capped[i] = progress = true;
    }
    for (size_t i = 0; i < failed.len; i++) {
        if (capped[i])
            continue;
        if (!(failed.items[i].marks & MARK_BOUNDED)) {
            explain_missing(walk, &failed.items[i], policy);
            return;
        }
        bound.counted = bound.timed = false;
    }
    policy->cap = bound.timed ? CAP_TIME : CAP_COUNT;
    policy->attempts = bound.counted ? bound.attempts : ATTEMPTS_UNKNOWN;
    explain_cap(walk, bound.test, policy);
}
