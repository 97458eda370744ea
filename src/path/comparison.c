#include "path/comparison.h"

#include "facts/phrase.h"

static const struct {
    const char *sign;
    Relation relation;
    bool negated;
} signs[] = {
    {"==", RELATION_EQUAL, false}, {"!=", RELATION_EQUAL, true}, {"<=", RELATION_GREATER, true},
    {">=", RELATION_LESS, true},   {"! in ", RELATION_IN, true}, {" in ", RELATION_IN, false},
    {" is ", RELATION_IS, false},  {"<", RELATION_LESS, false},  {">", RELATION_GREATER, false},
};

// A comparison with a value that is true or false in itself is a test of truth.
static Comparison simplified(Comparison comparison) {
    if (comparison.relation != RELATION_EQUAL && comparison.relation != RELATION_IS)
        return comparison;
    if (str_eq(comparison.left, STR("null")))
        comparison = comparison_mirrored(comparison);
    Str right = comparison.right;
    if (str_starts(right, STR("not ")) || str_starts(right, STR("!"))) {
        comparison.negated ^= true;
        comparison.right = right = str_from(right, right.ptr[0] == '!' ? 1 : 4);
    }
    bool is_false = str_eq(right, STR("null")) || str_eq(right, STR("false")) ||
                    str_eq(right, STR("\"\"")) || str_eq(right, STR("[]")) ||
                    str_eq(right, STR("0"));
    if (!is_false && !str_eq(right, STR("true")))
        return comparison;
    return (Comparison){.left = comparison.left, .negated = comparison.negated != is_false};
}

Comparison comparison_of(Str text) {
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        Str left, right;
        if (!phrase_split(text, str_of(signs[i].sign), &left, &right) || !left.len ||
            str_ends(left, STR("=")) || (str_starts(right, STR("-")) && str_ends(left, STR("="))))
            continue;
        return simplified((Comparison){phrase_unwrap(left), phrase_unwrap(right), signs[i].relation,
                                       signs[i].negated});
    }
    return (Comparison){.left = text};
}

Comparison comparison_mirrored(Comparison comparison) {
    Relation relation = comparison.relation == RELATION_LESS      ? RELATION_GREATER
                        : comparison.relation == RELATION_GREATER ? RELATION_LESS
                                                                  : comparison.relation;
    return (Comparison){comparison.right, comparison.left, relation, comparison.negated};
}

bool comparison_holds(Comparison comparison, double left, double right) {
    bool holds = comparison.relation == RELATION_EQUAL     ? left == right
                 : comparison.relation == RELATION_LESS    ? left < right
                 : comparison.relation == RELATION_GREATER ? left > right
                                                           : left != 0;
    return holds != comparison.negated;
}

Str pattern_variant(Str pattern) {
    Step step = phrase_last_step(pattern);
    bool binds = step.arguments.len && step.name.len && is_upper(step.name.ptr[0]) &&
                 !is_upper(step.arguments.ptr[0]);
    return binds ? step.name : (Str){0};
}
