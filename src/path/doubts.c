// Conditions that may be limits, although no count can be followed to them.
#include "facts/phrase.h"
#include "path/limits.h"

void note_touched(Walk *walk, const Node *node) {
    const WatchedCode *code = walk->code;
    Str name = node->kind == NODE_STATEMENT ? touched_object(code, node) : (Str){0};
    if (name.len && !targets_in(code->targets, node->value).len)
        *table_slot(code_arena(code), &walk->touched, name) = walk;
    EACH_CHILD (child, node)
        note_touched(walk, child);
}

// Above 1, which asks whether something is there, and below the HTTP statuses.
static bool is_small_bound(const WatchedCode *code, Str text) {
    if (text.len && is_digit(text.ptr[0]))
        return text.len <= 2 && truth_of_literal(text) == TRUTH_UNKNOWN;
    return code_speaks_of(code, EVIDENCE_LIMIT, text);
}

static bool mentions_touched(const Walk *walk, Str text) {
    for (Str name = phrase_next_name(&text); name.len; name = phrase_next_name(&text))
        for (; name.len; name = str_before_last(name, '.'))
            if (table_get(&walk->touched, name))
                return true;
    return false;
}

// `errors.size > 3` where the construct touches `errors`, or a call that adds as it reads.
static bool measures(const Walk *walk, Comparison comparison) {
    const WatchedCode *code = walk->code;
    Step last = phrase_last_step(comparison.left);
    if (comparison.relation == RELATION_NONE || comparison.relation > RELATION_GREATER ||
        !is_small_bound(code, comparison.right))
        return false;
    return code_speaks_of(code, EVIDENCE_GROWS, last.name) ||
           ((last.groups.len || code_speaks_of(code, EVIDENCE_SIZE, comparison.left)) &&
            mentions_touched(walk, comparison.left));
}

// `waits.poll() == null`, also by way of a variable.
static bool uses_up(const Walk *walk, Str text) {
    const Role *role = role_named(&walk->roles, text);
    Str origin = role && role->values.len ? role->values.items[0] : text;
    return !mentions_answer(&walk->roles, origin) &&
           code_speaks_of(walk->code, EVIDENCE_USES_UP, origin);
}

bool may_be_limit(const Walk *walk, Comparison comparison) {
    return measures(walk, comparison) || measures(walk, comparison_mirrored(comparison)) ||
           uses_up(walk, comparison.left) || uses_up(walk, comparison.right);
}
