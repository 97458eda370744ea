#include "judge/lineage.h"

#include "base/buffer.h"
#include "facts/flat_parts.h"

static void add_base(const Resolver *resolver, const Symbol *scope, Str chain, Lineage *lineage) {
    Meanings meanings = resolve_chain(resolver, scope, chain);
    if (meanings.len && meanings.items[0]->kind == SYMBOL_CLASS) {
        meanings_add(resolver, &lineage->classes, meanings.items[0]);
        return;
    }
    Str imported = trace(resolver, (View){scope, NULL}, chain, TRACE_NAMES).text;
    PUSH(resolver->arena, &lineage->bases, flat_bare_chain(resolver->arena, chain));
    PUSH(resolver->arena, &lineage->bases, flat_bare_chain(resolver->arena, imported));
}

Lineage lineage_of(const Resolver *resolver, const Symbol *class) {
    Lineage lineage = {0};
    meanings_add(resolver, &lineage.classes, class);
    for (size_t i = 0; i < lineage.classes.len; i++) {
        const Symbol *heir = lineage.classes.items[i];
        for (const Value *value = heir->values; value; value = value->next) {
            Str rest = value->kind == VALUE_TYPE ? value->text : (Str){0};
            for (Str base = flat_next_chain(&rest); base.len; base = flat_next_chain(&rest))
                add_base(resolver, heir->parent, base, &lineage);
        }
    }
    return lineage;
}

static const Symbol *member_of(const Lineage *lineage, Str name) {
    const Symbol *member = NULL;
    for (size_t i = 0; i < lineage->classes.len && !member; i++)
        member = symbol_member(lineage->classes.items[i], name);
    return member;
}

// `_` where no one value is in sight.
static Trace value_of(const Resolver *resolver, const Symbol *member) {
    const Value *only = NULL;
    size_t count = 0;
    for (const Value *value = member->values; value; value = value->next) {
        if (value->kind == VALUE_ASSIGNED) {
            only = value;
            count++;
        }
    }
    return count == 1 ? trace(resolver, (View){only->scope, NULL}, only->text, TRACE_VALUES)
                      : (Trace){.text = STR("_")};
}

void add_settings(const Resolver *resolver, const Lineage *lineage, StrList names, Trace *traced) {
    Buffer settings = {.arena = resolver->arena};
    EACH (name, names) {
        const Symbol *member = member_of(lineage, *name);
        if (!member || str_contains(traced->text, CONCAT(resolver->arena, *name, STR("="))))
            continue;
        Trace value = value_of(resolver, member);
        buffer_format(&settings, "%s%.*s=%.*s", settings.len ? "," : "", STR_ARG(*name),
                      STR_ARG(value.text));
        PUSH(resolver->arena, &traced->used, member);
        EACH (used, value.used)
            PUSH(resolver->arena, &traced->used, *used);
    }
    traced->text = CONCAT(resolver->arena, traced->text, STR("{"), buffer_str(&settings), STR("}"));
}
