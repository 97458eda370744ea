// A function's call of itself as the way back: its arguments are assignments to the parameters.
#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "judge/paths.h"

// What a self-call gives a key of a destructured parameter.
static Str key_argument(Str object, Str name) {
    Str found = {0};
    if (!str_starts(object, STR("{")))
        return object.len ? name : found;
    for (Str items = phrase_last_group(object); items.len;) {
        Str item = phrase_next_item(&items), key = phrase_take_key(&item);
        if (str_eq(key.len ? key : item, name))
            found = item;
        else if (!found.len && str_starts(item, STR("...")))
            found = name;
    }
    return found;
}

static Str default_of(const Symbol *parameter) {
    for (const Value *value = parameter->values; value; value = value->next)
        if (value->kind == VALUE_ASSIGNED && span_holds(parameter->span, value->token))
            return value->text;
    return STR("null");
}

static Changes bind_arguments(const Walk *walk, const Site *site, bool *other_model) {
    const Scene *scene = walk->scene;
    const Tokens *tokens = scene->unit->tokens;
    Str arguments = node_text(scene, scene->unit->owners[site->token],
                              call_arguments(tokens, call_parenthesis(tokens, site->token)));
    bool spreads = str_contains(arguments, STR(",*")) || str_contains(arguments, STR(",...")) ||
                   str_starts(arguments, STR("*")) || str_starts(arguments, STR("..."));
    Changes changes = {0};
    const Symbol *function = unit_scope(scene->unit, walk->construct);
    for (const Symbol *parameter = function->parameter; parameter;
         parameter = parameter->parameter) {
        Str given = trace_argument(parameter, arguments);
        if (parameter->flags & NODE_NAMED_ONLY && parameter->position != NO_POSITION)
            given = key_argument(given, parameter->name);
        if (!parameter->name.len || (!given.len && spreads))
            continue;
        add_assignment(scene, parameter->name, given.len ? given : default_of(parameter), &changes);
        *other_model |= given.len && !str_eq(given, parameter->name) &&
                        scene_speaks_of(scene, EVIDENCE_MODEL_CHOICE, parameter->name) &&
                        !scene_speaks_of(scene, EVIDENCE_ATTEMPT, given);
    }
    return changes;
}

void study_self_calls(Walk *walk) {
    bool other_model = false;
    EACH (site, walk->self_calls) {
        Changes changes = bind_arguments(walk, site, &other_model);
        EACH (change, changes) {
            // `next = attempt + 1`, then `f(next)`.
            Meanings given =
                resolve_chain(&walk->scene->judge->inquiry, site->scope, change->value);
            const Value *value =
                given.len && phrase_is_chain(change->value) ? given.items[0]->values : NULL;
            while (value && value->kind != VALUE_ASSIGNED)
                value = value->next;
            if (change->kind == CHANGE_SET && value && phrase_mentions(value->text, change->name))
                *change = (Change){.name = change->name, .kind = CHANGE_UP, .numeric = true};
            // What the next round is given does not make this round's input an answer.
            if (change->kind != CHANGE_SET || mentions_answer(&walk->roles, change->value))
                change->value = change->kind == CHANGE_SET ? STR("_") : (Str){0};
        }
        roles_note_changes(&walk->roles, changes, false);
    }
}

void walk_self_call(Walk *walk, const Site *site, States states) {
    bool other_model = false;
    Changes changes = bind_arguments(walk, site, &other_model);
    States called = {0};
    EACH (state, states)
        if (state->phase == PHASE_CALLED)
            states_add(walk, &called, *state);
    EACH (change, changes)
        states_change(walk, called, change);
    if (other_model)
        states_mark(called, MARK_FRESH);
    EACH (state, called)
        state->edge = state->note.turn = site->token;
    states_add_all(walk, &walk->again, called);
}
