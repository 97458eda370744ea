// Conditions on a retry's settings alone, which come out the same way in every round.
#include "facts/phrase.h"
#include "names/constant.h"
#include "path/limits.h"

enum { USUAL_LIMIT = 3 };

static Constant setting_value(const Walk *walk, View view, Str text) {
    const WatchedCode *code = walk->code;
    Str rest = text;
    for (Str name = phrase_next_name(&rest); name.len; name = phrase_next_name(&rest))
        if (role_of(&walk->roles, name))
            return (Constant){0};
    Constant value = constant_of(code_inquiry(code), view, text);
    if (value.kind != CONSTANT_UNKNOWN || !phrase_is_chain(text) || phrase_last_step(text).called)
        return value;
    Str last = phrase_last_step(text).name;
    if (code_speaks_of(code, EVIDENCE_FOR_EVER, last))
        return (Constant){.kind = CONSTANT_FALSE};
    if (code_speaks_of(code, EVIDENCE_LIMIT, last))
        return (Constant){CONSTANT_NUMBER, USUAL_LIMIT, true};
    return value;
}

Truth read_setting(const Walk *walk, View view, Comparison comparison) {
    const WatchedCode *code = walk->code;
    bool literal = str_eq(comparison.left, STR("true")) || str_eq(comparison.left, STR("false")) ||
                   (comparison.left.len && is_digit(comparison.left.ptr[0]));
    if (comparison.relation > RELATION_GREATER ||
        !(literal || code_speaks_of(code, EVIDENCE_RETRY_SETTING, comparison.left)))
        return TRUTH_UNKNOWN;
    Constant left = setting_value(walk, view, comparison.left);
    if (left.kind == CONSTANT_UNKNOWN)
        return TRUTH_UNKNOWN;
    if (comparison.relation == RELATION_NONE)
        return constant_is_true(left) != comparison.negated ? TRUTH_TRUE : TRUTH_FALSE;
    Constant right = setting_value(walk, view, comparison.right);
    bool assumed = left.only_default && right.kind == CONSTANT_NUMBER && right.number > 1;
    if (right.kind == CONSTANT_ENDLESS && comparison.relation == RELATION_EQUAL)
        return (left.kind == CONSTANT_ENDLESS) != comparison.negated ? TRUTH_TRUE : TRUTH_FALSE;
    if (left.kind != CONSTANT_NUMBER || right.kind != CONSTANT_NUMBER || assumed)
        return TRUTH_UNKNOWN;
    return comparison_holds(comparison, left.number, right.number) ? TRUTH_TRUE : TRUTH_FALSE;
}
