#include "path/limits.h"

#include "facts/flat.h"
#include "facts/phrase.h"

#include "link/constant.h"

static bool body_speaks_of(const Scene *scene, const Symbol *function, Question question,
                           Evidence evidence) {
    const Inquiry *inquiry = scene_inquiry(scene);
    bool *known = inquiry_recall(inquiry, function, question);
    if (known)
        return *known;
    known = inquiry_remember(inquiry, function, question, sizeof *known);
    const Unit *unit = unit_lexed(scene->judge, function->file);
    return *known = !unit || speaks_of(inquiry, function, evidence,
                                       flatten(inquiry->arena, unit->tokens, NULL, function->span,
                                               FLAT_WHOLE));
}

bool body_tests_limit(const Scene *scene, const Symbol *function) {
    return body_speaks_of(scene, function, QUESTION_TESTS_LIMIT, EVIDENCE_LIMIT_TEST);
}

bool callee_may_accept(const Scene *scene, const Target *target) {
    const Payment *inner = target->payment ? target->payment->next : NULL;
    // A callee with a loop has limits of its own to test.
    if (!inner || inner->site->scope->repeats || inner->site->scope->kind != SYMBOL_FUNCTION)
        return false;
    return body_speaks_of(scene, inner->site->scope, QUESTION_TESTS_ATTEMPT, EVIDENCE_ATTEMPT_TEST);
}

// A call that keeps count itself: seen to, or unseen and named so.
static bool keeps_count(const Scene *scene, View view, Str call, bool must_throw) {
    Meanings callees = resolve_callees(scene_inquiry(scene), view.scope, call);
    bool seen = false;
    EACH (callee, callees) {
        if ((*callee)->kind != SYMBOL_FUNCTION || (*callee)->flags & NODE_ABSTRACT)
            continue;
        seen = true;
        if ((!must_throw || (*callee)->last_throw) && body_tests_limit(scene, *callee))
            return true;
    }
    Evidence named = must_throw ? EVIDENCE_GIVES_UP : EVIDENCE_ASKS_LIMIT;
    return !seen && scene_speaks_of(scene, named, phrase_bare_chain(scene_arena(scene), call));
}

bool may_give_up(const Roles *roles, View view, Str call, bool passes_error) {
    return !scene_speaks_of(roles->scene, EVIDENCE_LOGS,
                            phrase_bare_chain(scene_arena(roles->scene), call)) &&
           keeps_count(roles->scene, view, call, !passes_error);
}

// A count of attempts that this construct does not step, but other code may.
static bool is_counted_elsewhere(const Walk *walk, View view, Str name) {
    const Scene *scene = walk->scene;
    Str last = str_after_last(name, '.');
    if (role_named(&walk->roles, name) || !scene_speaks_of(scene, EVIDENCE_ATTEMPT, last) ||
        scene_speaks_of(scene, EVIDENCE_LIMIT, last))
        return false;
    Meanings meanings = resolve_chain(scene_inquiry(scene), view.scope, name);
    EACH (meaning, meanings)
        if (((*meaning)->stepped || (*meaning)->kind == SYMBOL_FUNCTION) &&
            (*meaning)->parent->kind != SYMBOL_FUNCTION)
            return true;
    return !meanings.len && last.len < name.len;
}

// The call that gave a local name its value, or `text` itself.
static Str origin_of(const Walk *walk, View view, Str text) {
    const Role *role = role_of(&walk->roles, text);
    if (!role || !phrase_is_chain(text) || phrase_last_step(text).called)
        return text;
    Meanings meanings = resolve_chain(scene_inquiry(walk->scene), view.scope, role->name);
    for (const Value *value = meanings.len ? meanings.items[0]->values : NULL; value;
         value = value->next)
        if (value->kind == VALUE_ASSIGNED && span_holds(walk->construct->span, value->token) &&
            !targets_in(walk->scene->targets, walk->scene->unit->owners[value->token]->span).len)
            return value->text;
    return text;
}

static bool hides_count(const Walk *walk, View view, Str side, bool compared) {
    Str rest = side, origin = origin_of(walk, view, side);
    for (Str name = phrase_next_name(&rest); compared && name.len; name = phrase_next_name(&rest))
        if (is_counted_elsewhere(walk, view, name))
            return true;
    bool may_call =
        phrase_last_step(origin).called || walk->scene->unit->summary->language->bare_calls;
    if (!phrase_is_chain(origin) || !may_call || !keeps_count(walk->scene, view, origin, false))
        return false;
    Targets targets = targets_in(walk->scene->targets, walk->construct->span);
    EACH (target, targets)
        if (str_contains(origin, flat_name(walk->scene->unit->tokens, target->chain.end - 1)))
            return false;
    return true;
}

// `failures.get(id) >= max_retries`: the count is kept where it cannot be followed.
static bool meets_retry_limit(const Walk *walk, View view, Comparison comparison) {
    return scene_speaks_of(walk->scene, EVIDENCE_ATTEMPT, comparison.right) &&
           scene_speaks_of(walk->scene, EVIDENCE_LIMIT, comparison.right) &&
           phrase_last_step(comparison.left).name.len != comparison.left.len &&
           (!phrase_is_chain(comparison.left) ||
            !constant_count(constant_of(scene_inquiry(walk->scene), view, comparison.left), 1));
}

// `total_cost < max_budget`: what is spent is added up wherever the bill arrives.
static bool meets_budget(const Walk *walk, Comparison comparison) {
    return (comparison.relation == RELATION_LESS || comparison.relation == RELATION_GREATER) &&
           scene_speaks_of(walk->scene, EVIDENCE_SPENDING, comparison.left) &&
           scene_speaks_of(walk->scene, EVIDENCE_SPENDING, comparison.right);
}

static bool reads_clock(const Walk *walk, Str text) {
    if (scene_speaks_of(walk->scene, EVIDENCE_CLOCK, text))
        return !mentions_answer(&walk->roles, text);
    for (Str name = phrase_next_name(&text); name.len; name = phrase_next_name(&text)) {
        const Role *role = role_named(&walk->roles, name);
        if (role && role->clock && !role->answer)
            return true;
    }
    return false;
}

bool read_limit(const Walk *walk, Comparison comparison, Test *test) {
    const Scene *scene = walk->scene;
    View view = scene_view(scene, test->node);
    bool compared = comparison.relation != RELATION_NONE;
    const Role *flag = compared ? NULL : role_named(&walk->roles, comparison.left);
    if (flag && flag->bit && role_is_latch(flag)) {
        test->kind = TEST_LATCH;
        test->role = flag;
        return true;
    }
    if (scene_speaks_of(scene, EVIDENCE_SLEEP,
                        phrase_bare_chain(scene_arena(scene), comparison.left)))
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
           hides_count(walk, view, comparison.left, compared) ||
           (compared && hides_count(walk, view, comparison.right, true));
}

// The object that a statement sets a part of, or takes a part from.
static Str repaired_object(const Scene *scene, const Node *statement) {
    Str text = node_text(scene, statement,
                         span_empty(statement->target) ? statement->value : statement->target);
    if (span_empty(statement->target) && !scene_speaks_of(scene, EVIDENCE_SHRINKS, text))
        return (Str){0};
    Str name = phrase_next_name(&text);
    if (str_starts(text, STR(" "))) // after a word such as `del`
        name = phrase_next_name(&text);
    return str_starts(text, STR("(")) ? str_before_last(name, '.') : name;
}

bool undoes_its_guard(const Walk *walk, const Node *arm) {
    const Node *last = NULL;
    EACH_CHILD (statement, arm)
        last = statement;
    if (!last || last->kind == NODE_BREAK || last->kind == NODE_THROW || last->kind < NODE_RETURN)
        return false;
    Str guard = node_text(walk->scene, arm, arm->head);
    EACH_CHILD (statement, arm) {
        Str object =
            statement->kind == NODE_STATEMENT ? repaired_object(walk->scene, statement) : (Str){0};
        const Role *role = role_of(&walk->roles, object);
        if (object.len && phrase_mentions(guard, object) &&
            !(role && (role->numeric || role->answer || role_is_latch(role))))
            return true;
    }
    return false;
}
