#include "scan/related.h"

typedef enum { BELOW = 1 << 0, ABOVE = 1 << 1 } Relation;

static Relation *relation_of(Arena *arena, Map *by_scope, const Payment *payment) {
    return map_obtain(arena, by_scope, payment->site->scope, 0, sizeof(Relation));
}

static bool add_relation(Relation *known, unsigned more) {
    bool is_new = more & ~(unsigned)*known;
    *known |= more;
    return is_new;
}

// Returns whether anything was new.
static bool relate(Arena *arena, Map *by_scope, const Payment *payment) {
    Relation *own = relation_of(arena, by_scope, payment);
    bool changed =
        add_relation(own, payment->site->scope->file->source->reported ? BELOW | ABOVE : 0);
    if (!payment->next)
        return changed;
    Relation *callee = relation_of(arena, by_scope, payment->next);
    changed |= add_relation(callee, *own & BELOW);
    return add_relation(own, *callee & ABOVE) || changed;
}

const bool *related_files(Arena *arena, const Program *program, const Payments *payments) {
    bool *related = NEW_ARRAY(arena, bool, program->files.len);
    bool has_context = false;
    for (FileId file = 0; file < program->files.len; file++) {
        related[file] = program->files.items[file]->reported;
        has_context |= !related[file];
    }
    Map by_scope = {0};
    for (bool changed = has_context; changed;) {
        changed = false;
        for (FileId file = 0; file < program->files.len; file++) {
            EACH (payment, payments[file]) {
                changed |= relate(arena, &by_scope, *payment);
                related[file] |= *relation_of(arena, &by_scope, *payment) != 0;
            }
        }
    }
    return related;
}
