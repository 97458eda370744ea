// Binding a call's arguments to parameters.
#include "facts/phrase.h"
#include "names/trace.h"

Str trace_argument(const Symbol *parameter, Str arguments) {
    bool by_position = !(parameter->flags & NODE_NAMED_ONLY) || parameter->position != NO_POSITION;
    Str found = {0};
    for (unsigned position = 0; arguments.len;) {
        Str item = phrase_next_item(&arguments), key = phrase_take_key(&item);
        if (key.len && str_eq(key, parameter->name))
            return item;
        if (str_starts(item, STR("*")) || str_starts(item, STR("...")))
            by_position = false;
        else if (!key.len && by_position && position++ == parameter->position)
            found = item;
    }
    return found;
}

static View push(const Inquiry *inquiry, View view, const Symbol *callee, Str arguments,
                 View caller) {
    Frame *frame = NEW(inquiry->arena, Frame);
    *frame = (Frame){callee, arguments, caller, view.frames};
    view.frames = frame;
    return view;
}

// Adds a frame for each call in `chain` of a class or function of the repository.
static View push_calls(const Inquiry *inquiry, View view, View caller, Str chain, int depth);

// A variable was made by the calls in its only value.
static View push_makers(const Inquiry *inquiry, View view, const Symbol *variable, View caller,
                        int depth) {
    const Value *only = NULL;
    for (const Value *value = variable->values; value; value = value->next) {
        if (value->kind != VALUE_ASSIGNED || str_eq(value->text, STR("null")))
            continue;
        if (only)
            return view;
        only = value;
    }
    if (!only || !phrase_is_chain(only->text))
        return view;
    return push_calls(inquiry, view, (View){only->scope, caller.frames}, only->text, depth + 1);
}

static View push_calls(const Inquiry *inquiry, View view, View caller, Str chain, int depth) {
    enum { DEEPEST = 3 };
    ChainWalk walk = {.rest = chain};
    Step step;
    while (depth < DEEPEST && phrase_next_step(&chain, &step) &&
           resolve_next_step(inquiry, caller.scope, &walk)) {
        if (!walk.meanings.len)
            continue;
        const Symbol *symbol = walk.meanings.items[0];
        Str arguments = step.called ? step.arguments : phrase_last_group(step.groups);
        if (symbol->kind == SYMBOL_VARIABLE)
            view = push_makers(inquiry, view, symbol, caller, depth);
        else if (symbol->kind == SYMBOL_CLASS
                     ? arguments.len > 0
                     : symbol->kind == SYMBOL_FUNCTION && step.called && (depth || chain.len))
            view = push(inquiry, view, symbol, arguments, caller);
    }
    return view;
}

View trace_enter(const Inquiry *inquiry, View caller, const Symbol *callee, Str call) {
    View view = push_calls(inquiry, (View){callee, NULL}, caller, call, 0);
    for (const Frame *made = view.frames; made; made = made->next)
        if (made->callee == callee) // a variable stands for what the callee returned
            return view;
    return push(inquiry, view, callee, phrase_last_step(call).arguments, caller);
}
