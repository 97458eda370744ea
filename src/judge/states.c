// Sets of states. Merging equal ones is what keeps the walk linear.
#include "facts/phrase.h"
#include "judge/paths.h"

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
        PUSH(scene_arena(walk->scene), states, state);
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

// An error, an object or a text written out is never false.
static bool is_surely_true(Str value) {
    return str_eq(value, STR("true")) || (value.len > 2 && value.ptr[0] == '"');
}

void states_change(Walk *walk, States states, const Change *change) {
    const Role *role = role_named(&walk->roles, change->name);
    if (!role || !role->bit)
        return;
    Str value = change->value;
    bool is_false = !value.len || str_eq(value, STR("false")) || str_eq(value, STR("null"));
    // `n = next`, where `next = n + 1`.
    const Role *source =
        change->kind == CHANGE_SET ? role_of(&walk->roles, phrase_next_name(&value)) : NULL;
    bool builds = source && source->counter == role;
    EACH (state, states) {
        state->truthy &= ~role->bit;
        state->falsy &= ~role->bit;
        if (change->kind == CHANGE_SET && is_false)
            state->falsy |= role->bit;
        else if (change->kind == CHANGE_SET && is_surely_true(change->value))
            state->truthy |= role->bit;
        if (!role->stepped)
            continue;
        if (state->phase == PHASE_BEFORE)
            state->early |= change->kind == CHANGE_SET ? 0 : role->bit;
        else if (change->kind == CHANGE_SET && !builds)
            state->reset |= role->bit;
        else
            *(change->kind == CHANGE_DOWN ? &state->down : &state->up) |= role->bit;
    }
}
