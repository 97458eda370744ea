// A branch that mends what it was taken for.
#include "facts/phrase.h"
#include "path/limits.h"

// The object that a statement sets a part of, or takes a part from.
static Str repaired_object(const WatchedCode *code, const Node *statement) {
    bool changes =
        !span_empty(statement->target) ||
        code_speaks_of(code, EVIDENCE_SHRINKS, node_text(code, statement, statement->value));
    return changes ? touched_object(code, statement) : (Str){0};
}

bool undoes_its_guard(const Walk *walk, const Node *arm) {
    const Node *last = NULL;
    EACH_CHILD (statement, arm)
        last = statement;
    if (!last || last->kind == NODE_BREAK || last->kind == NODE_THROW || last->kind < NODE_RETURN)
        return false;
    Str guard = node_text(walk->code, arm, arm->head);
    EACH_CHILD (statement, arm) {
        Str object =
            statement->kind == NODE_STATEMENT ? repaired_object(walk->code, statement) : (Str){0};
        const Role *role = role_of(&walk->roles, object);
        if (object.len && phrase_mentions(guard, object) &&
            !(role && (role->numeric || role->answer || role_is_latch(role))))
            return true;
    }
    return false;
}
