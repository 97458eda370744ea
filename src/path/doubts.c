// Conditions that may be limits, although no count can be followed to them.
#include "facts/phrase.h"
#include "path/limits.h"

// Above 1, which asks whether something is there, and below the HTTP statuses.
static bool is_small_bound(const Scene *scene, Str text) {
    if (text.len && is_digit(text.ptr[0]))
        return text.len <= 2 && truth_of_literal(text) == TRUTH_UNKNOWN;
    return scene_speaks_of(scene, EVIDENCE_LIMIT, text);
}

// `seen.merge(kind, 1) > 3`. A plain name that nothing steps is no such thing.
static bool measures(const Walk *walk, Comparison comparison) {
    return comparison.relation != RELATION_NONE && comparison.relation <= RELATION_GREATER &&
           is_small_bound(walk->scene, comparison.right) &&
           (phrase_last_step(comparison.left).groups.len ||
            scene_speaks_of(walk->scene, EVIDENCE_SIZE, comparison.left));
}

// `waits.poll() == null`, also by way of a variable.
static bool uses_up(const Walk *walk, Str text) {
    const Role *role = role_named(&walk->roles, text);
    Str origin = role && role->values.len ? role->values.items[0] : text;
    return !mentions_answer(&walk->roles, origin) &&
           scene_speaks_of(walk->scene, EVIDENCE_USES_UP, origin);
}

bool may_be_limit(const Walk *walk, Comparison comparison) {
    return measures(walk, comparison) || measures(walk, comparison_mirrored(comparison)) ||
           uses_up(walk, comparison.left) || uses_up(walk, comparison.right);
}
