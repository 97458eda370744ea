#include "judge/grounds.h"

#include "facts/call.h"
#include "facts/flat.h"
#include "facts/flat_parts.h"

// From a name to its definition, and on to the names in that. The manual gives this number.
enum { MOST_STEPS = 5 };

typedef struct {
    Arena *arena; // of the extents
    Extents *extents;
    const WatchedCode *code;
    const Construct *construct;
    Map steps_left; // by symbol: the most with which it was consulted
} Grounds;

// How far to go from a name.
typedef struct {
    unsigned steps;
    bool into_functions;
} Reach;

static void consult_text(Grounds *grounds, const Symbol *scope, Str text, Reach reach);

static void add_span(Grounds *grounds, const Unit *unit, Span span) {
    PUSH(grounds->arena, grounds->extents, unit_extent(unit, span));
}

static void add_token(Grounds *grounds, const Unit *unit, uint32_t token) {
    add_span(grounds, unit, (Span){token, token + 1});
}

static void consult_span(Grounds *grounds, const Unit *unit, const Node *node, Span span,
                         Reach reach) {
    if (!span_empty(span))
        consult_text(grounds, unit_scope(unit, node),
                     flatten(code_arena(grounds->code), unit->tokens, node, span, FLAT_STATEMENT),
                     reach);
}

static bool holds_jump(const Node *node) {
    EACH_CHILD (child, node) {
        if (child->kind != NODE_FUNCTION && holds_jump(child))
            return true;
    }
    return node->kind >= NODE_RETURN;
}

// Where the values of names steer a retry: in its tests, and in what is done about a failure.
static void consult_decisions(Grounds *grounds, const Unit *unit, const Node *node, Reach reach,
                              bool on_failure) {
    on_failure |= node->kind == NODE_CATCH || node->kind == NODE_FINALLY;
    if (node->kind == NODE_LOOP || node->kind == NODE_BLOCK ||
        ((node->kind == NODE_ARM || node->kind == NODE_SWITCH) && holds_jump(node)))
        consult_span(grounds, unit, node, node->head, reach);
    bool calls_or_returns =
        node->kind == NODE_RETURN || (node->kind == NODE_STATEMENT && span_empty(node->target));
    bool pays = unit == grounds->code->unit && targets_in(grounds->code->targets, node->span).len;
    if (node->kind == NODE_LOOP || (on_failure && calls_or_returns && !pays))
        consult_span(grounds, unit, node, node->value, reach);
    EACH_CHILD (child, node)
        consult_decisions(grounds, unit, child, reach, on_failure);
}

static void consult_function(Grounds *grounds, const Symbol *function, Reach reach) {
    const Unit *unit = unit_of(grounds->code->judge, function->file);
    const Node *node = unit ? unit_node(unit, function) : NULL;
    if (!node)
        return;
    add_span(grounds, unit, node->span);
    if (!span_empty(node->decorators))
        add_span(grounds, unit, node->decorators);
    if (reach.into_functions)
        consult_decisions(grounds, unit, node, reach, true);
}

static void consult_values(Grounds *grounds, const Symbol *variable, Reach reach) {
    const Unit *unit = unit_of(grounds->code->judge, variable->file);
    for (const Value *value = variable->values; unit && value; value = value->next) {
        // What a paid call gave back leads to its prompt, which decides nothing.
        const Node *owner = unit->owners[value->token];
        if (unit == grounds->code->unit && owner->kind == NODE_STATEMENT &&
            targets_in(grounds->code->targets, owner->span).len)
            continue;
        bool is_own = owner->kind == NODE_STATEMENT || owner->kind == NODE_PARAMETER;
        add_span(grounds, unit, is_own ? owner->span : (Span){value->token, value->token + 1});
        consult_text(grounds, value->scope, value->text, reach);
    }
}

static bool holds_construct(const Grounds *grounds, const Symbol *symbol) {
    return symbol->file == grounds->code->unit->summary &&
           span_holds(symbol->span, grounds->construct->call);
}

static void consult_symbol(Grounds *grounds, const Symbol *symbol, Reach reach) {
    Arena *scratch = code_arena(grounds->code);
    void **slot = map_slot(scratch, &grounds->steps_left, symbol, reach.into_functions);
    unsigned *before = *slot = *slot ? *slot : NEW(scratch, unsigned);
    if (reach.steps <= *before)
        return;
    *before = reach.steps--;
    if (symbol->kind == SYMBOL_VARIABLE || symbol->kind == SYMBOL_PARAMETER)
        consult_values(grounds, symbol, reach);
    else if (symbol->kind == SYMBOL_FUNCTION && !holds_construct(grounds, symbol))
        consult_function(grounds, symbol, reach);
}

// An import that is pointed elsewhere changes what a name means.
static void consult_import(Grounds *grounds, const Symbol *scope, Str name) {
    const Symbol *symbol = NULL;
    for (; scope && !symbol; scope = scope->parent)
        symbol = symbol_member(scope, name);
    const Unit *unit = symbol && symbol->kind == SYMBOL_IMPORT
                           ? unit_lexed(grounds->code->judge, symbol->file)
                           : NULL;
    if (!unit)
        return;
    // The module is named at one end of the statement. The other names in it do not count.
    uint32_t own = symbol->import->token, first = own, last = own;
    while (first > 1 && unit->tokens->items[first - 1].kind != TOKEN_END)
        first--;
    while (last + 1 < unit->tokens->len && unit->tokens->items[last + 1].kind != TOKEN_END)
        last++;
    add_token(grounds, unit, first);
    add_token(grounds, unit, own);
    add_token(grounds, unit, last);
}

static void consult_text(Grounds *grounds, const Symbol *scope, Str text, Reach reach) {
    for (Str name = flat_next_name(&text); reach.steps && name.len; name = flat_next_name(&text)) {
        ChainCursor walk = {.rest = name};
        consult_import(grounds, scope, str_cut(&name, '.'));
        while (resolve_next_step(code_resolver(grounds->code), scope, &walk)) {
            EACH (meaning, walk.meanings)
                consult_symbol(grounds, *meaning, reach);
        }
    }
}

static void consult_payment(Grounds *grounds, const Payment *first) {
    const Reach reach = {MOST_STEPS, false};
    for (const Payment *hop = first; hop; hop = hop->next) {
        const Site *site = hop->site;
        const Unit *unit = unit_lexed(grounds->code->judge, site->scope->file);
        if (unit)
            add_token(grounds, unit, site->token);
        if (hop != first && site->scope->kind == SYMBOL_FUNCTION)
            consult_symbol(grounds, site->scope, reach);
        consult_text(grounds, site->scope, site->text, reach);
        Str arguments = site->arguments;
        if (hop->hands_url || (!hop->next && !hop->sdk)) // the URL comes first
            consult_text(grounds, site->scope, flat_next_item(&arguments), reach);
    }
}

static void consult_construct(Grounds *grounds) {
    const Reach reach = {MOST_STEPS, true};
    const Unit *unit = grounds->code->unit;
    const Construct *construct = grounds->construct;
    const Node *node = unit->owners[construct->anchor];
    if (construct->form == FORM_LOOP || construct->form == FORM_RECURSION) {
        while (node->parent && !span_holds(node->span, construct->call))
            node = node->parent;
        consult_decisions(grounds, unit, node, reach, false);
    } else {
        Span policy = {construct->anchor, call_chain_end(unit->tokens, construct->anchor)};
        consult_span(grounds, unit, node, policy, reach);
    }
}

void add_grounds(Arena *arena, const WatchedCode *code, const Construct *construct,
                 Extents *extents) {
    Grounds grounds = {arena, extents, code, construct, {0}};
    consult_construct(&grounds);
    EACH (target, construct->targets)
        consult_payment(&grounds, target->payment);
}
