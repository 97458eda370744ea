#include "path/limits.h"

#include "facts/phrase.h"
#include "names/constant.h"

// `failures.get(id) >= max_retries`: the count is kept where it cannot be followed.
static bool meets_retry_limit(const Walk *walk, View view, Comparison comparison) {
    return code_speaks_of(walk->code, EVIDENCE_ATTEMPT, comparison.right) &&
           code_speaks_of(walk->code, EVIDENCE_LIMIT, comparison.right) &&
           phrase_last_step(comparison.left).name.len != comparison.left.len &&
           (!phrase_is_chain(comparison.left) ||
            !constant_count(constant_of(code_inquiry(walk->code), view, comparison.left), 1));
}

// `total_cost < max_budget`: what is spent is added up wherever the bill arrives.
static bool meets_budget(const Walk *walk, Comparison comparison) {
    return (comparison.relation == RELATION_LESS || comparison.relation == RELATION_GREATER) &&
           code_speaks_of(walk->code, EVIDENCE_SPENDING, comparison.left) &&
           code_speaks_of(walk->code, EVIDENCE_SPENDING, comparison.right);
}

static bool reads_clock(const Walk *walk, Str text) {
    if (code_speaks_of(walk->code, EVIDENCE_CLOCK, text))
        return !mentions_answer(&walk->roles, text);
    for (Str name = phrase_next_name(&text); name.len; name = phrase_next_name(&text)) {
        const Role *role = role_named(&walk->roles, name);
        if (role && role->clock && !role->answer)
            return true;
    }
    return false;
}

bool read_limit(const Walk *walk, Comparison comparison, Test *test) {
    const WatchedCode *code = walk->code;
    View view = code_view(code, test->node);
    bool compared = comparison.relation != RELATION_NONE;
    const Role *flag = compared ? NULL : role_named(&walk->roles, comparison.left);
    if (flag && flag->bit && role_is_latch(flag)) {
        test->kind = TEST_LATCH;
        test->role = flag;
        return true;
    }
    if (!role_named(&walk->roles, comparison.left) &&
        code_speaks_of(code, EVIDENCE_SLEEP, phrase_bare_chain(code_arena(code), comparison.left)))
        return false;
    const Role *counter = counter_in(&walk->roles, test->text);
    bool kept_elsewhere =
        compared && (meets_retry_limit(walk, view, comparison) ||
                     meets_retry_limit(walk, view, comparison_mirrored(comparison)));
    // A count in a map is stepped through calls that cannot be followed.
    if (counter && !(kept_elsewhere && phrase_last_step(comparison.left).called)) {
        test->kind = TEST_COUNTER;
        test->role = counter;
        return !is_out_of_reach(walk, test, comparison);
    }
    test->kind = reads_clock(walk, test->text) ? TEST_CLOCK : TEST_HIDDEN;
    return test->kind == TEST_CLOCK || kept_elsewhere || meets_budget(walk, comparison) ||
           (walk->scrutiny == SCRUTINY_DOUBTS && may_be_limit(walk, comparison)) ||
           hides_count(walk, view, comparison.left, compared) ||
           (compared && hides_count(walk, view, comparison.right, true));
}
