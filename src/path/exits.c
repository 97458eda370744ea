#include "path/exits.h"

#include "facts/phrase.h"
#include "path/changes.h"
#include "path/comparison.h"

// The text of a statement that is only a call of this kind, from after the name; else nothing.
static Str after_call_of(const Scene *scene, const Node *node, Evidence kind) {
    if (node->kind != NODE_STATEMENT || !span_empty(node->target))
        return (Str){0};
    Str text = node_text(scene, node, node->value), rest = text;
    Str name = phrase_next_name(&rest);
    return name.len && name.ptr == text.ptr && scene_speaks_of(scene, kind, name) ? rest : (Str){0};
}

bool ends_process(const Scene *scene, const Node *node) {
    if (node->kind != NODE_STATEMENT || !span_empty(node->target))
        return false;
    Str text = node_text(scene, node, node->value);
    return after_call_of(scene, node, EVIDENCE_EXITS).ptr ||
           (phrase_is_chain(text) &&
            scene_speaks_of(scene, EVIDENCE_EXITS, phrase_bare_chain(scene_arena(scene), text)));
}

// The throw or exit that comes last in a function, by a token; 0 if there is none.
static uint32_t last_way_out(const Scene *scene, const Symbol *function) {
    Sites sites = summary_sites_in(function->file, function->span);
    uint32_t token = function->last_throw;
    EACH (site, sites)
        if (site->token > token &&
            speaks_of(scene_inquiry(scene), function, EVIDENCE_EXITS, site->text))
            token = site->token;
    return token;
}

static bool never_returns(const Scene *scene, const Symbol *function) {
    uint32_t token = function->kind == SYMBOL_FUNCTION ? last_way_out(scene, function) : 0;
    const Unit *unit = token ? unit_of(scene->judge, function->file) : NULL;
    if (!unit)
        return false;
    const Node *last = unit->owners[token];
    const Node *holder = last->embedded && last->span.first == last->parent->value.first
                             ? last->parent->parent
                             : last->parent;
    if (!holder || holder->kind != NODE_FUNCTION || unit_scope(unit, holder) != function)
        return false;
    for (uint32_t at = function->span.first; at < token; at++)
        if (unit->tokens->items[at].kind == TOKEN_RETURN)
            return false;
    return true;
}

bool calls_thrower(const Scene *scene, const Node *node) {
    if (node->kind != NODE_STATEMENT || !span_empty(node->target))
        return false;
    Str call = node_text(scene, node, node->value);
    if (!phrase_is_chain(call))
        return false;
    Meanings callees = resolve_callees(scene_inquiry(scene), unit_scope(scene->unit, node), call);
    return callees.len && never_returns(scene, callees.items[0]);
}

Str asserted_comparison(const Scene *scene, const Node *node) {
    Str refused = after_call_of(scene, node, EVIDENCE_THROWS_IF);
    Str groups = refused.len ? refused : after_call_of(scene, node, EVIDENCE_ASSERTS);
    if (!str_starts(groups, STR("(")))
        return (Str){0};
    Str arguments = phrase_last_group(str_slice(groups, 0, phrase_skip(groups, 0)));
    Str condition = phrase_next_item(&arguments);
    if (comparison_of(condition).relation == RELATION_NONE)
        return (Str){0};
    return refused.len ? CONCAT(scene_arena(scene), STR("!("), condition, STR(")")) : condition;
}
