// A function's call of itself as the way back: its arguments are assignments to the parameters.
#include "facts/call.h"
#include "facts/flat.h"
#include "facts/phrase.h"
#include "path/walk.h"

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

// A literal other than the default is a step: `if depth == 0` ends after `f(depth=1)`.
static void bind(const WatchedCode *code, Str name, Str given, Str by_default, Changes *changes) {
    if (given.len && (is_digit(given.ptr[0]) || given.ptr[0] == '"') &&
        !str_eq(given, by_default) && !phrase_mentions(given, name))
        PUSH(code_arena(code), changes, (Change){.name = name, .kind = CHANGE_UP, .numeric = true});
    else
        add_assignment(code, name, given.len ? given : by_default, changes);
}

// Keys of an options object, or spare keywords, are read back as `object.key` or as plain `key`.
static void bind_keys(const WatchedCode *code, const Symbol *function, Str object, Str items,
                      Changes *changes) {
    while (items.len) {
        Str value = phrase_next_item(&items), key = phrase_take_key(&value);
        const Symbol *local = key.len ? symbol_member(function, key) : NULL;
        if (!key.len || (local && local->kind == SYMBOL_PARAMETER))
            continue;
        if (local)
            bind(code, key, value, STR("0"), changes);
        if (object.len)
            bind(code, CONCAT(code_arena(code), object, STR("."), key), value, STR("0"), changes);
    }
}

// `rewrite(answer, stage="polish")`: the answer is the input of another kind of request.
static bool starts_next_stage(const Walk *walk, const Symbol *parameter, Str given, Str arguments) {
    return str_starts(given, STR("\"")) && str_starts(default_of(parameter), STR("\"")) &&
           !str_eq(given, default_of(parameter)) && mentions_answer(&walk->roles, arguments) &&
           !code_speaks_of(walk->code, EVIDENCE_ATTEMPT, arguments);
}

static Changes bind_arguments(const Walk *walk, const Site *site, bool *other_work) {
    const WatchedCode *code = walk->code;
    const Tokens *tokens = code->unit->tokens;
    Str arguments = node_text(code, code->unit->owners[site->token],
                              call_arguments(tokens, call_parenthesis(tokens, site->token)));
    bool spreads = str_contains(arguments, STR(",*")) || str_contains(arguments, STR(",...")) ||
                   str_starts(arguments, STR("*")) || str_starts(arguments, STR("..."));
    // A call for each item of a loop walks a tree, unless it counts attempts.
    for (const Node *node = code->unit->owners[site->token]; node != walk->construct;
         node = node->parent)
        *other_work |= node->kind == NODE_LOOP &&
                       !code_speaks_of(code, EVIDENCE_ATTEMPT, arguments) &&
                       code->unit->owners[site->token]->kind != NODE_RETURN;
    Changes changes = {0};
    const Symbol *function = unit_scope(code->unit, walk->construct);
    for (const Symbol *parameter = function->parameter; parameter;
         parameter = parameter->parameter) {
        Str given = trace_argument(parameter, arguments);
        if (parameter->flags & NODE_NAMED_ONLY && parameter->position != NO_POSITION)
            given = key_argument(given, parameter->name);
        if (!parameter->name.len || (!given.len && spreads))
            continue;
        bind(code, parameter->name, given, default_of(parameter), &changes);
        if (str_starts(given, STR("{")))
            bind_keys(code, function, parameter->name, phrase_last_group(given), &changes);
        *other_work |= starts_next_stage(walk, parameter, given, arguments);
        *other_work |= given.len && !str_eq(given, parameter->name) &&
                       code_speaks_of(code, EVIDENCE_MODEL_CHOICE, parameter->name) &&
                       !code_speaks_of(code, EVIDENCE_ATTEMPT, given);
    }
    bind_keys(code, function, (Str){0}, arguments, &changes);
    return changes;
}

void study_self_calls(Walk *walk) {
    bool other_work = false;
    EACH (site, walk->self_calls) {
        Changes changes = bind_arguments(walk, site, &other_work);
        // What the next round is given does not make this round's input an answer.
        EACH (change, changes)
            if (mentions_answer(&walk->roles, change->value))
                change->value = change->kind == CHANGE_SET ? STR("_") : (Str){0};
        roles_note_changes(&walk->roles, changes, false);
    }
}

bool holds_self_call(const Walk *walk, const Node *node) {
    EACH (call, walk->self_calls)
        if (span_holds(node->span, call->token))
            return true;
    return false;
}

bool reads_back_argument(const Walk *walk, Str value) {
    if (!walk->self_calls.len)
        return false;
    Str name = phrase_next_name(&value);
    const Symbol *source =
        symbol_member(unit_scope(walk->code->unit, walk->construct), str_cut(&name, '.'));
    return source && source->kind == SYMBOL_PARAMETER;
}

void walk_self_call(Walk *walk, const Site *site, States states) {
    bool other_work = false;
    Changes changes = bind_arguments(walk, site, &other_work);
    States called = {0};
    EACH (state, states)
        if (state->phase == PHASE_CALLED)
            states_add(walk, &called, *state);
    EACH (change, changes)
        states_change(walk, called, change);
    if (other_work)
        states_mark(called, MARK_FRESH);
    EACH (state, called)
        state->edge = state->note.turn = site->token;
    states_add_all(walk, &walk->again, called);
}
