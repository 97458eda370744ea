#include "judge/limits.h"

#include "facts/flat.h"
#include "facts/phrase.h"
#include "judge/loops.h"
#include "link/constant.h"

enum { USUAL_LIMIT = 3, MOST_COUNTED = 100000 };

static const Inquiry *inquiry_of(const Scene *scene) {
    return &scene->judge->inquiry;
}

// The stepped variable that `text` depends on, or NULL.
static const Role *counter_in(const Roles *roles, Str text) {
    const Scene *scene = roles->scene;
    Str rest = text;
    for (Str name = phrase_next_name(&rest); name.len; name = phrase_next_name(&rest)) {
        const Role *role = role_of(roles, name), *counter = role ? role->counter : NULL;
        if (!counter || !counter->bit || counter->answer)
            continue;
        if (counter->numeric || role != counter || scene_speaks_of(scene, EVIDENCE_SIZE, text) ||
            scene_speaks_of(scene, EVIDENCE_ATTEMPT, name) ||
            (counter->shrinks && name.len == text.len))
            return counter;
    }
    return NULL;
}

// The value that a variable has when the construct starts.
static Constant initial_value(const Walk *walk, const Role *role) {
    const Scene *scene = walk->scene;
    View view = scene_view(scene, walk->construct);
    Str first = loop_first_value(scene, walk->construct, role->name);
    if (first.len)
        return constant_of(inquiry_of(scene), view, first);
    Meanings meanings = resolve_chain(inquiry_of(scene), view.scope, role->name);
    const Symbol *symbol = meanings.len == 1 ? meanings.items[0] : NULL;
    if (!symbol || symbol->more_values || symbol->file != scene->unit->summary)
        return (Constant){0};
    const Value *last = NULL;
    for (const Value *value = symbol->values; value; value = value->next) {
        bool is_default =
            symbol->kind == SYMBOL_PARAMETER && span_holds(symbol->span, value->token);
        if (value->kind == VALUE_ASSIGNED &&
            (is_default || value->token < walk->construct->span.first))
            last = value;
    }
    for (const Frame *frame = view.frames; frame && symbol->kind == SYMBOL_PARAMETER;
         frame = frame->next) {
        Str given =
            frame->callee == symbol->parent ? trace_argument(symbol, frame->arguments) : (Str){0};
        if (given.len)
            return constant_of(inquiry_of(scene), frame->caller, given);
    }
    return last ? constant_of(inquiry_of(scene), (View){last->scope, view.frames}, last->text)
                : (Constant){0};
}

static Comparison with_counter_left(const Walk *walk, Comparison comparison) {
    return counter_in(&walk->roles, comparison.left) ? comparison : comparison_mirrored(comparison);
}

// A limit that means "for ever", or that the counter starts past and so never meets.
static bool is_out_of_reach(const Walk *walk, const Test *test, Comparison comparison) {
    comparison = with_counter_left(walk, comparison);
    Constant limit =
        constant_of(inquiry_of(walk->scene), scene_view(walk->scene, test->node), comparison.right);
    Constant start = initial_value(walk, test->role);
    if (limit.kind == CONSTANT_ENDLESS || start.kind == CONSTANT_ENDLESS)
        return true;
    if (comparison.relation == RELATION_NONE)
        limit = (Constant){.kind = CONSTANT_NUMBER};
    else if (comparison.relation != RELATION_EQUAL)
        return false;
    if (limit.kind == CONSTANT_NULL)
        return true;
    return limit.kind == CONSTANT_NUMBER && start.kind == CONSTANT_NUMBER &&
           (test->role->shrinks ? start.number < 0 && limit.number >= 0
                                : limit.number < 0 && start.number >= 0);
}

static bool body_tests_limit(const Scene *scene, const Symbol *function) {
    const Unit *unit = unit_of(scene->judge, function->file);
    if (!unit)
        return true;
    Str body = flatten(scene_arena(scene), unit->tokens, NULL, function->span, FLAT_WHOLE);
    return speaks_of(inquiry_of(scene), function, EVIDENCE_LIMIT_TEST, body);
}

// A call that keeps count itself: seen to, or unseen and named so.
static bool keeps_count(const Scene *scene, View view, Str call, bool must_throw) {
    Meanings callees = resolve_callees(inquiry_of(scene), view.scope, call);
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
    Meanings meanings = resolve_chain(inquiry_of(scene), view.scope, name);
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
    Meanings meanings = resolve_chain(inquiry_of(walk->scene), view.scope, role->name);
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
    bool is_target = false;
    EACH (target, walk->scene->targets)
        is_target |=
            span_holds(walk->construct->span, target->chain.first) &&
            str_contains(origin, flat_name(walk->scene->unit->tokens, target->chain.end - 1));
    bool may_call =
        phrase_last_step(origin).called || walk->scene->unit->summary->language->bare_calls;
    return !is_target && phrase_is_chain(origin) && may_call &&
           keeps_count(walk->scene, view, origin, false);
}

// `failures.get(id) >= max_retries`: the count is kept where it cannot be followed.
static bool meets_retry_limit(const Walk *walk, View view, Comparison comparison) {
    return scene_speaks_of(walk->scene, EVIDENCE_ATTEMPT, comparison.right) &&
           scene_speaks_of(walk->scene, EVIDENCE_LIMIT, comparison.right) &&
           phrase_last_step(comparison.left).name.len != comparison.left.len &&
           (!phrase_is_chain(comparison.left) ||
            constant_of(inquiry_of(walk->scene), view, comparison.left).kind == CONSTANT_UNKNOWN);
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
    const Role *flag =
        comparison.relation == RELATION_NONE ? role_named(&walk->roles, comparison.left) : NULL;
    if (flag && flag->bit && role_is_latch(flag)) {
        test->kind = TEST_LATCH;
        test->role = flag;
        return true;
    }
    if (scene_speaks_of(scene, EVIDENCE_SLEEP,
                        phrase_bare_chain(scene_arena(scene), comparison.left)))
        return false;
    test->role = counter_in(&walk->roles, test->text);
    test->kind = test->role                      ? TEST_COUNTER
                 : reads_clock(walk, test->text) ? TEST_CLOCK
                                                 : TEST_HIDDEN;
    if (test->kind != TEST_HIDDEN)
        return !test->role || !is_out_of_reach(walk, test, comparison);
    bool compared = comparison.relation != RELATION_NONE;
    if (compared && (meets_retry_limit(walk, view, comparison) ||
                     meets_retry_limit(walk, view, comparison_mirrored(comparison))))
        return true;
    return hides_count(walk, view, comparison.left, compared) ||
           (compared && hides_count(walk, view, comparison.right, true));
}

static Constant setting_value(const Walk *walk, View view, Str text) {
    const Scene *scene = walk->scene;
    Str rest = text;
    for (Str name = phrase_next_name(&rest); name.len; name = phrase_next_name(&rest))
        if (role_of(&walk->roles, name))
            return (Constant){0};
    Constant value = constant_of(inquiry_of(scene), view, text);
    if (value.kind != CONSTANT_UNKNOWN || !phrase_is_chain(text) || phrase_last_step(text).called)
        return value;
    Str last = phrase_last_step(text).name;
    if (scene_speaks_of(scene, EVIDENCE_FOR_EVER, last))
        return (Constant){.kind = CONSTANT_FALSE};
    if (scene_speaks_of(scene, EVIDENCE_LIMIT, last))
        return (Constant){CONSTANT_NUMBER, USUAL_LIMIT, true};
    return value;
}

Truth read_setting(const Walk *walk, View view, Comparison comparison) {
    const Scene *scene = walk->scene;
    bool literal = str_eq(comparison.left, STR("true")) || str_eq(comparison.left, STR("false")) ||
                   (comparison.left.len && is_digit(comparison.left.ptr[0]));
    if (comparison.relation > RELATION_GREATER ||
        !(literal || scene_speaks_of(scene, EVIDENCE_RETRY_SETTING, comparison.left)))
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

// What is added to the counter on its side of a comparison: `n + 1`, `++n`. False if more is done.
static bool read_offset(Str side, Str name, double *offset) {
    if (str_starts(side, STR("++")) || str_starts(side, STR("--")))
        side = str_from(side, 2);
    if (!str_starts(side, name))
        return false;
    Str tail = str_from(side, name.len);
    *offset = str_eq(tail, STR("+1")) ? 1 : str_eq(tail, STR("-1")) ? -1 : 0;
    return *offset != 0 || !tail.len || str_eq(tail, STR("++")) || str_eq(tail, STR("--")) ||
           str_eq(tail, STR("+=1")) || str_eq(tail, STR("-=1"));
}

uint32_t attempts_allowed(const Walk *walk, size_t index, const State *cycle) {
    const Test *test = &walk->tests.items[index];
    if (test->kind == TEST_LATCH)
        return 2;
    double offset = 0;
    Comparison comparison = with_counter_left(walk, comparison_of(test->text));
    if (test->kind != TEST_COUNTER || test->role->uneven ||
        comparison.relation > RELATION_GREATER ||
        !read_offset(comparison.left, test->role->name, &offset))
        return ATTEMPTS_UNKNOWN;
    Constant start = initial_value(walk, test->role);
    Constant limit =
        constant_of(inquiry_of(walk->scene), scene_view(walk->scene, test->node),
                    comparison.relation == RELATION_NONE ? STR("0") : comparison.right);
    if (start.kind != CONSTANT_NUMBER || limit.kind != CONSTANT_NUMBER || start.only_default ||
        limit.only_default)
        return ATTEMPTS_UNKNOWN;
    TestSet bit = (TestSet)1 << index;
    double step = cycle->down & test->role->bit ? -1 : 1;
    int steps_ahead = ((cycle->early & test->role->bit) != 0) + ((cycle->after_step & bit) != 0);
    double value = start.number + offset + step * steps_ahead;
    for (uint32_t attempts = 1; attempts < MOST_COUNTED; attempts++, value += step)
        if (comparison_holds(comparison, value, limit.number) != ((cycle->took_true & bit) != 0))
            return attempts;
    return ATTEMPTS_UNKNOWN;
}
