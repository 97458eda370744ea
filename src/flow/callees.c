// Which function of the repository a call runs.
#include "flow/reader.h"

#include "facts/call.h"
#include "facts/flat_parts.h"

// It has no body, or one that only throws until an heir replaces it.
static bool is_placeholder(const Reader *reader, const Symbol *function, size_t namesakes) {
    if (!function->last_throw || function->parent->kind != SYMBOL_CLASS)
        return function->flags & NODE_ABSTRACT ||
               (namesakes > 1 && function->provides &&
                !summary_sites_in(function->file, function->span).len);
    const Unit *unit = unit_lexed(reader->activation->code.judge, function->file);
    uint32_t thrown = function->last_throw + 1;
    thrown += unit && unit->tokens->items[thrown].kind == TOKEN_NEW;
    return !unit || (namesakes > 1 && !function->values) ||
           sounds_like(reader, EVIDENCE_UNIMPLEMENTED, token_text(unit->tokens, thrown));
}

// Whether an overload has as many parameters as the call has arguments.
static bool takes_arguments(const Reader *reader, const Symbol *function, const Site *site) {
    const Tokens *tokens = reader->activation->code.unit->tokens;
    Span arguments = call_arguments(tokens, call_parenthesis(tokens, site->token));
    const Symbol *parameter = function->parameter;
    for (uint32_t at = arguments.first; at < arguments.end; at = token_after(tokens, at)) {
        if (at > arguments.first && tokens->items[at - 1].kind != TOKEN_COMMA)
            continue;
        if (!parameter)
            return false;
        parameter = parameter->parameter;
    }
    return !parameter;
}

static const Symbol *declared_around(const Symbol *scope, Str name) {
    const Symbol *named = NULL;
    for (; scope && !named; scope = scope->parent)
        named = symbol_member(scope, name);
    return named;
}

static bool begins_with_parameter(const Site *site) {
    Str rest = site->text;
    Step head;
    const Symbol *named =
        flat_next_step(&rest, &head) ? declared_around(site->scope, head.name) : NULL;
    return named && named->kind == SYMBOL_PARAMETER && !(named->flags & NODE_RECEIVER);
}

const Symbol *callee_of(const Reader *reader, const Site *site) {
    const Resolver *resolver = code_resolver(&reader->activation->code);
    Meanings callees = resolve_callees(resolver, site->scope, site->text);
    bool is_given = !callees.len && begins_with_parameter(site);
    View view = {site->scope,
                 is_given ? activation_view(reader->activation, reader->node).frames : NULL};
    Str chain = site->text;
    if (is_given && follow_arguments(reader->activation->code.judge, &view, &chain,
                                     reader->graph->ways.through))
        callees = resolve_callees(resolver, view.scope, chain);
    const Symbol *found = NULL;
    bool on_self =
        str_starts(site->text, STR("self.")) && !str_contains(str_from(site->text, 5), STR("."));
    EACH (callee, callees) {
        if ((*callee)->kind != SYMBOL_FUNCTION || is_placeholder(reader, *callee, callees.len))
            continue;
        // Any of several classes may stand behind an interface.
        if (found && found->parent != (*callee)->parent &&
            (is_given || str_contains(site->text, STR("."))) && !on_self)
            return NULL;
        if (!found || (found->parent == (*callee)->parent && !takes_arguments(reader, found, site)))
            found = *callee;
    }
    return found;
}

// `"key": lambda: …`
static const Symbol *lambda_under(const Reader *reader, const Symbol *maker, Str key) {
    const Unit *unit = unit_of(reader->activation->code.judge, maker->file);
    for (uint32_t at = maker->span.first + 2; unit && at < maker->span.end; at++) {
        const Node *node = unit->owners[at];
        if (node->kind == NODE_FUNCTION && node->span.first == at &&
            unit->tokens->items[at - 1].kind == TOKEN_COLON &&
            str_eq(token_text(unit->tokens, at - 2), key))
            return unit_scope(unit, node);
    }
    return NULL;
}

const Symbol *closure_in_table(const Reader *reader, const Call *call) {
    const Resolver *resolver = code_resolver(&reader->activation->code);
    const Expr *callee = call->expr->kind == EXPR_CALL ? call->expr->left : call->expr;
    const Expr *key = callee->kind == EXPR_INDEX ? callee->right : callee;
    const Symbol *table =
        callee->left && callee->left->kind == EXPR_NAME && key
            ? declared_around(call->site->scope, name_at(reader, callee->left->token))
            : NULL;
    if (!table || (table->kind != SYMBOL_VARIABLE && table->kind != SYMBOL_PARAMETER))
        return NULL;
    View view = {call->site->scope, NULL};
    Str chain = table->name, name = name_at(reader, key->token);
    if (table->kind == SYMBOL_PARAMETER) {
        view.frames = activation_view(reader->activation, reader->node).frames;
        follow_arguments(reader->activation->code.judge, &view, &chain,
                         reader->graph->ways.through);
        table = declared_around(view.scope, chain);
    }
    const Value *made = table ? table->values : NULL;
    Meanings makers = made && flat_last_step(made->text).called
                          ? resolve_callees(resolver, made->scope, made->text)
                          : (Meanings){0};
    const Symbol *maker = makers.len ? makers.items[0] : NULL;
    for (const Value *result = maker ? maker->values : NULL; result; result = result->next) {
        Str entry = flat_value_of(result->text, name);
        const Symbol *found =
            str_starts(result->text, STR("{"))
                ? symbol_member(maker,
                                flat_is_chain(entry) && !str_eq(entry, STR("_")) ? entry : name)
                : NULL;
        while (found && found->kind != SYMBOL_FUNCTION)
            found = found->overload;
        if (found)
            return found;
    }
    return maker && maker->kind == SYMBOL_FUNCTION ? lambda_under(reader, maker, name) : NULL;
}

void see_through_alias(const Reader *reader, Call *call) {
    const Symbol *alias =
        call->site && !call->receiver ? declared_around(call->site->scope, call->name) : NULL;
    Meanings imported =
        alias && alias->kind == SYMBOL_IMPORT
            ? resolve_chain(code_resolver(&reader->activation->code), call->site->scope, call->name)
            : (Meanings){0};
    alias = imported.len == 1 ? imported.items[0] : alias;
    const Value *value = alias && alias->kind == SYMBOL_VARIABLE ? alias->values : NULL;
    if (!value || value->next)
        return;
    Step last = flat_last_step(value->text);
    Str named = last.called ? last.arguments : value->text; // `promisify(setTimeout)`
    if (!flat_is_chain(named) || flat_last_step(named).groups.len ||
        (last.called && !sounds_like(reader, EVIDENCE_SLEEP, named)))
        return;
    call->chain = written_chain(code_arena(&reader->activation->code), alias->file, named);
    call->name = str_after_last(call->chain, '.');
}

bool asks_person(const Reader *reader, const Symbol *function) {
    Sites sites = summary_sites_in(function->file, function->span);
    EACH (site, sites)
        if (!site->reference &&
            sounds_like(reader, EVIDENCE_PERSON, flat_bare_chain(reader->arena, site->text)))
            return true;
    return false;
}
