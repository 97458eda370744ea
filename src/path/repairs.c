// A branch that mends what it was taken for.
#include "facts/phrase.h"
#include "path/limits.h"

// The object that a statement sets a part of, or takes a part from.
static Str repaired_object(const Scene *scene, const Node *statement) {
    Str text = node_text(scene, statement,
                         span_empty(statement->target) ? statement->value : statement->target);
    if (span_empty(statement->target) && !scene_speaks_of(scene, EVIDENCE_SHRINKS, text))
        return (Str){0};
    Str name = phrase_next_name(&text);
    if (str_starts(text, STR(" "))) // after a word such as `del`
        name = phrase_next_name(&text);
    return str_starts(text, STR("(")) ? str_before_last(name, '.') : name;
}

bool undoes_its_guard(const Walk *walk, const Node *arm) {
    const Node *last = NULL;
    EACH_CHILD (statement, arm)
        last = statement;
    if (!last || last->kind == NODE_BREAK || last->kind == NODE_THROW || last->kind < NODE_RETURN)
        return false;
    Str guard = node_text(walk->scene, arm, arm->head);
    EACH_CHILD (statement, arm) {
        Str object =
            statement->kind == NODE_STATEMENT ? repaired_object(walk->scene, statement) : (Str){0};
        const Role *role = role_of(&walk->roles, object);
        if (object.len && phrase_mentions(guard, object) &&
            !(role && (role->numeric || role->answer || role_is_latch(role))))
            return true;
    }
    return false;
}
