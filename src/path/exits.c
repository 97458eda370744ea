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
    return after_call_of(scene, node, EVIDENCE_EXITS).ptr != NULL;
}

Str asserted_comparison(const Scene *scene, const Node *node) {
    Str groups = after_call_of(scene, node, EVIDENCE_ASSERTS);
    if (!str_starts(groups, STR("(")))
        return (Str){0};
    Str arguments = phrase_last_group(str_slice(groups, 0, phrase_skip(groups, 0)));
    Str condition = phrase_next_item(&arguments);
    return comparison_of(condition).relation == RELATION_NONE ? (Str){0} : condition;
}
