// Binding a call's arguments to parameters.
#include "facts/flat_parts.h"
#include "names/trace.h"

enum { DEEPEST_BRANCH = 3, DEEPEST = 1000 };

static View push(const Resolver *resolver, View view, const Symbol *callee, Str arguments,
                 View caller) {
    Frame *frame = NEW(resolver->arena, Frame);
    *frame = (Frame){callee, arguments, caller, view.frames};
    view.frames = frame;
    return view;
}

// The variables through which an object is being followed to where it was made.
typedef struct Trail {
    const Symbol *variable;
    const struct Trail *outer;
    unsigned length;
} Trail;

// Adds a frame for each call in `chain` of a class or function of the repository.
static View push_calls(const Resolver *resolver, View view, View caller, Str chain,
                       const Trail *trail);

// A variable was made by the calls in its only value.
static View push_makers(const Resolver *resolver, View view, const Symbol *variable, View caller,
                        const Trail *trail) {
    unsigned length = trail ? trail->length + 1 : 1;
    for (const Trail *earlier = trail; earlier; earlier = earlier->outer)
        if (earlier->variable == variable)
            return view;
    const Value *only = NULL;
    for (const Value *value = variable->values; value; value = value->next) {
        if (value->kind != VALUE_ASSIGNED || str_eq(value->text, STR("null")))
            continue;
        if (only)
            return view;
        only = value;
    }
    // Only a plain alias is followed far, since each step of a longer chain may branch.
    if (!only || !flat_is_chain(only->text) || length > DEEPEST ||
        (length > DEEPEST_BRANCH && flat_last_step(only->text).name.ptr != only->text.ptr))
        return view;
    return push_calls(resolver, view, (View){only->scope, caller.frames}, only->text,
                      &(Trail){variable, trail, length});
}

static View push_calls(const Resolver *resolver, View view, View caller, Str chain,
                       const Trail *trail) {
    ChainCursor cursor = {.rest = chain};
    Step step;
    while (flat_next_step(&chain, &step) && resolve_next_step(resolver, caller.scope, &cursor)) {
        if (!cursor.meanings.len)
            continue;
        const Symbol *symbol = cursor.meanings.items[0];
        Str arguments = step.called ? step.arguments : flat_last_group(step.groups);
        if (symbol->kind == SYMBOL_VARIABLE)
            view = push_makers(resolver, view, symbol, caller, trail);
        else if (symbol->kind == SYMBOL_CLASS
                     ? arguments.len > 0
                     : symbol->kind == SYMBOL_FUNCTION && step.called && (trail || chain.len))
            view = push(resolver, view, symbol, arguments, caller);
    }
    return view;
}

View trace_enter(const Resolver *resolver, View caller, const Symbol *callee, Str call) {
    View view = push_calls(resolver, (View){callee, NULL}, caller, call, NULL);
    for (const Frame *made = view.frames; made; made = made->next)
        if (made->callee == callee) // a variable stands for what the callee returned
            return view;
    return push(resolver, view, callee, flat_last_step(call).arguments, caller);
}
