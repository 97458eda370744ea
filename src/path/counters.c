// The numbers of a counter: where it starts, whether it meets its limit, and after how many
// attempts.
#include "facts/phrase.h"
#include "names/constant.h"
#include "path/limits.h"
#include "path/loops.h"

enum { MOST_COUNTED = 100000 };

const Role *counter_in(const Roles *roles, Str text) {
    const WatchedCode *code = roles->code;
    Str rest = text;
    for (Str name = phrase_next_name(&rest); name.len; name = phrase_next_name(&rest)) {
        const Role *role = role_of(roles, name), *counter = role ? role->counter : NULL;
        if (!counter || !counter->bit || (counter->answer && !roles->lenient))
            continue;
        if (roles->lenient || counter->numeric || role != counter ||
            code_speaks_of(code, EVIDENCE_SIZE, text) ||
            code_speaks_of(code, EVIDENCE_ATTEMPT, name) ||
            (counter->shrinks && name.len == text.len))
            return counter;
    }
    return NULL;
}

// The value that a variable has when the construct starts.
static Constant initial_value(const Walk *walk, const Role *role) {
    const WatchedCode *code = walk->code;
    View view = code_view(code, walk->construct);
    Str first = loop_first_value(code, walk->construct, role->name);
    if (first.len)
        return constant_of(code_inquiry(code), view, first);
    Meanings meanings = resolve_chain(code_inquiry(code), view.scope, role->name);
    const Symbol *symbol = meanings.len == 1 ? meanings.items[0] : NULL;
    if (!symbol || symbol->more_values || symbol->file != code->unit->summary)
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
            return constant_of(code_inquiry(code), frame->caller, given);
    }
    return last ? constant_of(code_inquiry(code), (View){last->scope, view.frames}, last->text)
                : (Constant){0};
}

static Comparison with_counter_left(const Walk *walk, Comparison comparison) {
    return counter_in(&walk->roles, comparison.left) ? comparison : comparison_mirrored(comparison);
}

bool is_out_of_reach(const Walk *walk, const Test *test, Comparison comparison) {
    comparison = with_counter_left(walk, comparison);
    Constant limit =
        constant_of(code_inquiry(walk->code), code_view(walk->code, test->node), comparison.right);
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
        constant_of(code_inquiry(walk->code), code_view(walk->code, test->node),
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
