#include "path/exits.h"

#include "facts/phrase.h"
#include "path/changes.h"
#include "path/comparison.h"
#include "path/guards.h"

// The text of a statement that assigns nothing; else nothing.
static Str bare_statement(const WatchedCode *code, const Node *node) {
    return node->kind == NODE_STATEMENT && span_empty(node->target)
               ? node_text(code, node, node->value)
               : (Str){0};
}

bool ends_process(const WatchedCode *code, const Node *node) {
    Str text = bare_statement(code, node), rest = text, chain = phrase_next_chain(&rest);
    if (!chain.len || chain.ptr != text.ptr ||
        !code_speaks_of(code, EVIDENCE_EXITS, phrase_bare_chain(code_arena(code), chain)))
        return false;
    // A function of the repository is judged by its code, whatever its name.
    Meanings callees = resolve_callees(code_inquiry(code), unit_scope(code->unit, node), chain);
    EACH (callee, callees)
        if ((*callee)->kind == SYMBOL_FUNCTION)
            return false;
    return span_empty(guard_of(code->unit, node->value, node->value.first).condition);
}

// The throw or exit that comes last in a function, by a token; 0 if there is none.
static uint32_t last_way_out(const WatchedCode *code, const Symbol *function) {
    Sites sites = summary_sites_in(function->file, function->span);
    uint32_t token = function->last_throw;
    EACH (site, sites)
        if (site->token > token &&
            speaks_of(code_inquiry(code), function, EVIDENCE_EXITS, site->text))
            token = site->token;
    return token;
}

static bool always_leaves(const WatchedCode *code, const Symbol *function) {
    uint32_t token = last_way_out(code, function);
    const Unit *unit = token ? unit_of(code->judge, function->file) : NULL;
    if (!unit)
        return false;
    const Node *last = unit->owners[token];
    last = last->embedded ? last->parent : last;
    if (!last->parent || last->parent->kind != NODE_FUNCTION || last->kind == NODE_FUNCTION ||
        unit_scope(unit, last) != function ||
        !span_empty(guard_of(unit, last->value, token).condition))
        return false;
    for (uint32_t at = function->span.first; at < token; at++)
        if (unit->tokens->items[at].kind == TOKEN_RETURN)
            return false;
    return true;
}

static bool never_returns(const WatchedCode *code, const Symbol *function) {
    bool *known = inquiry_recall(code_inquiry(code), function, QUESTION_NEVER_RETURNS);
    if (!known) {
        known =
            inquiry_remember(code_inquiry(code), function, QUESTION_NEVER_RETURNS, sizeof *known);
        *known = always_leaves(code, function);
    }
    return *known;
}

bool calls_thrower(const WatchedCode *code, const Node *node) {
    Str call = bare_statement(code, node);
    if (!call.len || !phrase_is_chain(call))
        return false;
    Meanings callees = resolve_callees(code_inquiry(code), unit_scope(code->unit, node), call);
    bool seen = false;
    EACH (callee, callees) {
        if ((*callee)->kind != SYMBOL_FUNCTION)
            continue;
        if (!never_returns(code, *callee))
            return false;
        seen = true;
    }
    return seen;
}

Str asserted_comparison(const WatchedCode *code, const Node *node) {
    Str rest = bare_statement(code, node), name = phrase_next_name(&rest);
    if (!str_starts(rest, STR("(")))
        return (Str){0};
    bool negates = code_speaks_of(code, EVIDENCE_THROWS_IF, name);
    if (!negates && !code_speaks_of(code, EVIDENCE_ASSERTS, name))
        return (Str){0};
    Str arguments = phrase_last_group(str_slice(rest, 0, phrase_skip(rest, 0)));
    Str condition = phrase_next_item(&arguments);
    if (comparison_of(condition).relation == RELATION_NONE)
        return (Str){0};
    return negates ? CONCAT(code_arena(code), STR("!("), condition, STR(")")) : condition;
}
