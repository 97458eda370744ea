// Which variables, and which repeated questions, the paths keep track of.
#include "facts/phrase.h"
#include "path/exits.h"
#include "path/guards.h"
#include "path/roles.h"

enum { MOST_STEADY_QUESTIONS = 4 };

static void track(Roles *roles, Role *role) {
    bool counts = role->stepped && (role->name.ptr[0] == '#' ||
                                    code_speaks_of(roles->code, EVIDENCE_ATTEMPT, role->name));
    if (role->bit || roles->next_bit == (RoleSet)1 << 31 || (roles->coarse && !counts))
        return;
    roles->next_bit = roles->next_bit ? roles->next_bit << 1 : 1;
    role->bit = roles->next_bit;
    roles->counts |= counts ? role->bit : 0;
}

static Str question_name(const Roles *roles, Comparison comparison) {
    char relation = (char)('0' + comparison.relation);
    return CONCAT(code_arena(roles->code), STR("?"), {&relation, 1}, STR("?"), comparison.left,
                  STR("?"), comparison.right);
}

const Role *role_tested(const Roles *roles, Comparison comparison) {
    const Role *role =
        comparison.relation == RELATION_NONE ? role_named(roles, comparison.left) : NULL;
    return role || !roles->questions ? role : role_named(roles, question_name(roles, comparison));
}

RoleSet questions_about(const Roles *roles, Str name) {
    RoleSet questions = 0;
    EACH (question, roles->repeated)
        questions |= phrase_mentions((*question)->name, name) ? (*question)->bit : 0;
    return questions;
}

// It rests on nothing that the construct changes. A few such leave bits enough for the counters.
static bool is_steady(const Roles *roles, Str condition) {
    for (Str name = phrase_next_name(&condition); name.len; name = phrase_next_name(&condition))
        if (role_of(roles, name) || code_speaks_of(roles->code, EVIDENCE_CLOCK, name))
            return false;
    return roles->repeated.len < MOST_STEADY_QUESTIONS;
}

// Asked twice in one round, it comes out the same way both times.
static void track_question(Roles *roles, Str condition) {
    while (str_take(&condition, STR("!")))
        condition = phrase_unwrap(condition);
    Comparison comparison = comparison_of(condition);
    if (!condition.len ||
        (comparison.relation == RELATION_NONE && role_named(roles, comparison.left)) ||
        !(mentions_answer(roles, condition) || is_steady(roles, condition)))
        return;
    Role *role = roles_add(roles, question_name(roles, comparison));
    if (++role->truth_tests == 2) {
        track(roles, role);
        roles->questions |= role->bit;
        if (role->bit)
            PUSH(code_arena(roles->code), &roles->repeated, role);
    }
}

void roles_track(Roles *roles, Str condition) {
    for (Str rest = condition; rest.len;)
        for (Str all = phrase_take_until(&rest, STR("||")); all.len;)
            track_question(roles, phrase_unwrap(phrase_take_until(&all, STR("&&"))));
    for (Str name = phrase_next_name(&condition); name.len; name = phrase_next_name(&condition)) {
        Role *role = role_of(roles, name);
        if (!role)
            continue;
        if (role->counter && (roles->lenient || !role->counter->answer))
            track(roles, role_of(roles, role->counter->name));
        if (role->name.len == name.len &&
            (role->set_true || role->set_false || ++role->truth_tests > 1))
            track(roles, role);
    }
}

void roles_track_guard(Roles *roles, const Node *node, uint32_t token) {
    Guard guard = guard_of(roles->code->unit, node->value, token);
    roles_track(roles, node_text(roles->code, node, guard.condition));
}

// `items[i]`, unless the items are waits.
static void note_cursors(Roles *roles, Str text) {
    Str rest = text;
    for (Str name = phrase_next_name(&rest); name.len; name = phrase_next_name(&rest)) {
        if (!str_starts(rest, STR("[")) || code_speaks_of(roles->code, EVIDENCE_DELAY, name))
            continue;
        Str index = str_slice(rest, 0, phrase_skip(rest, 0));
        Role *role = role_of(roles, phrase_next_name(&index));
        if (role && role->stepped && role->numeric &&
            !code_speaks_of(roles->code, EVIDENCE_ATTEMPT, role->name)) {
            track(roles, role);
            role->cursor = true;
            roles->cursors |= role->bit;
        }
    }
}

void roles_settle(Roles *roles, const Node *node) {
    const WatchedCode *code = roles->code;
    if (node->kind == NODE_ARM || node->kind == NODE_LOOP || node->kind == NODE_SWITCH)
        roles_track(roles, node_text(code, node, node->head));
    if (node->kind == NODE_ARM || node->kind == NODE_CATCH)
        roles_track(roles, node_text(code, node, node->value));
    else if (node->kind == NODE_STATEMENT || node->kind == NODE_RETURN)
        note_cursors(roles, node_text(code, node, node->value));
    roles_track(roles, asserted_comparison(code, node));
    if (node->embedded && node->kind >= NODE_RETURN)
        roles_track_guard(roles, node->parent, node->span.first);
    EACH_CHILD (child, node)
        roles_settle(roles, child);
}
