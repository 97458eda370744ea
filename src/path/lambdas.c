// The walk through a lambda that a call is handed: a step of the work, or a handler of failure.
#include "facts/call.h"
#include "facts/flat.h"
#include "path/walk.h"

static States run_lambda(Walk *walk, const Node *lambda, States states, States *thrown) {
    States returned = {0}, *outer_returned = walk->returned, *outer_thrown = walk->thrown;
    walk->returned = &returned;
    walk->thrown = thrown;
    States out = walk_body(walk, lambda, states);
    walk->returned = outer_returned;
    walk->thrown = outer_thrown;
    states_add_all(walk, &returned, out);
    return returned;
}

// The name of the call that is handed a lambda, with any event that it names: `on("error"`.
static Str receiver_of(const WatchedCode *code, const Node *lambda) {
    const Tokens *tokens = code->unit->tokens;
    uint32_t open = call_receiving(tokens, lambda->span.first);
    if (!open)
        return (Str){0};
    Str event =
        tokens->items[open + 1].kind == TOKEN_STRING ? token_text(tokens, open + 1) : (Str){0};
    return CONCAT(code_arena(code), flat_name(tokens, call_name(tokens, open)), STR("("), event);
}

// A handler takes the failures so far; where there is none, it stands for one that comes later.
static States run_handler(Walk *walk, const Node *lambda, States states, States *thrown) {
    States failed = *thrown, out = {0};
    *thrown = (States){0};
    EACH (state, states)
        states_add(walk, state->failure == FAILURE_ERROR ? &failed : &out, *state);
    if (!failed.len) {
        EACH (state, states)
            if (state->phase == PHASE_CALLED)
                states_add(walk, &failed, *state);
        states_fail(failed, FAILURE_ERROR, MARK_REQUEST | MARK_ANY_ERROR);
    }
    states_add_all(walk, &out, run_lambda(walk, lambda, failed, thrown));
    return out;
}

bool handles_failure(const WatchedCode *code, const Node *lambda) {
    return code_speaks_of(code, EVIDENCE_HANDLES_FAILURE, receiver_of(code, lambda));
}

States walk_lambda(Walk *walk, const Node *lambda, States states, States *thrown) {
    const WatchedCode *code = walk->code;
    Str receiver = receiver_of(code, lambda);
    bool holds_target = targets_in(code->targets, lambda->span).len > 0;
    if (handles_failure(code, lambda) && !holds_target)
        return run_handler(walk, lambda, states, thrown);
    if (lambda->name || (!receiver.len && !holds_target) ||
        code_speaks_of(code, EVIDENCE_REGISTERS, str_cut(&receiver, '(')))
        return states;
    // A step that needs an answer is passed over after a failure.
    States passing = {0};
    EACH (state, states)
        if (state->failure >= FAILURE_ANSWER && !holds_target)
            states_add(walk, &passing, *state);
    states_add_all(walk, &passing, run_lambda(walk, lambda, states, thrown));
    return passing;
}
