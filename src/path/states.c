// Sets of states. Merging equal ones is what keeps the walk linear.
#include "facts/phrase.h"
#include "path/walk.h"

enum { CROWD = 16, MAX_STATES = 256 };

static bool same_path(State a, State b, bool by_knowledge) {
    if (!by_knowledge)
        a.truthy = a.falsy = b.truthy = b.falsy = 0;
    return memcmp(&a, &b, offsetof(State, note)) == 0;
}

void states_add(Walk *walk, States *states, State state) {
    EACH (known, *states) {
        // In a crowd, paths that differ only in their flags keep what they know in common.
        if (known->failure == state.failure && known->marks == state.marks &&
            same_path(*known, state, states->len < CROWD)) {
            known->truthy &= state.truthy;
            known->falsy &= state.falsy;
            return;
        }
    }
    if (states->len == MAX_STATES)
        walk->overflowed = true;
    else
        PUSH(code_arena(walk->code), states, state);
}

void states_add_all(Walk *walk, States *states, States more) {
    EACH (state, more)
        states_add(walk, states, *state);
}

States states_copy(Walk *walk, States states) {
    States copy = {0};
    states_add_all(walk, &copy, states);
    return copy;
}

void states_mark(States states, Mark mark) {
    EACH (state, states)
        if (state->phase != PHASE_BEFORE)
            state->marks |= (uint8_t)mark;
}

void states_fail(States states, Failure failure, uint8_t marks) {
    EACH (state, states) {
        if (state->phase == PHASE_BEFORE || state->failure == FAILURE_ERROR)
            continue;
        state->failure = failure > state->failure ? failure : state->failure;
        state->marks |= marks;
    }
}

void states_forget(States states, RoleSet roles) {
    EACH (state, states) {
        state->truthy &= ~roles;
        state->falsy &= ~roles;
    }
}

void states_change(Walk *walk, States states, const Change *change) {
    states_forget(states, questions_about(&walk->roles, change->name));
    const Role *role = role_named(&walk->roles, change->name);
    if (!role || !role->bit)
        return;
    RoleSet bit = role->bit;
    Truth truth = change->kind == CHANGE_SET ? truth_of_literal(change->value) : TRUTH_UNKNOWN;
    // `n = next`, where `next = n + 1`.
    const Role *source = role_named(&walk->roles, change->value);
    bool resets =
        change->kind == CHANGE_SET && role->stepped && !(source && source->counter == role);
    bool goes_down = change->kind == CHANGE_DOWN || truth == TRUTH_FALSE;
    EACH (state, states) {
        state->truthy = (state->truthy & ~bit) | (truth == TRUTH_TRUE && !role->stepped ? bit : 0);
        state->falsy = (state->falsy & ~bit) | (truth == TRUTH_FALSE && !role->stepped ? bit : 0);
        if (state->phase == PHASE_BEFORE)
            state->early |= role->stepped && !resets ? bit : 0;
        else if (resets)
            state->reset |= bit;
        else if (role->stepped || role_is_latch(role))
            *(goes_down ? &state->down : &state->up) |= bit;
    }
}

States states_merged(Walk *walk, States states, States more) {
    States all = states_copy(walk, states);
    states_add_all(walk, &all, more);
    return all;
}

void states_turn_at(States states, const Node *node) {
    EACH (state, states)
        if (state->phase == PHASE_CALLED)
            state->note.turn = node->span.first;
}
