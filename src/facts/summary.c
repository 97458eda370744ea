// The symbol table of a summary, and look-ups in it.
#include "facts/builder.h"
#include "facts/phrase.h"

static Symbol **find_slot(const Summary *summary, const Symbol *parent, Str name) {
    size_t hash = str_hash(name) + (size_t)parent->span.first * 0x9e3779b1U;
    for (;; hash++) {
        Symbol **slot = &summary->slots[hash & (summary->slot_count - 1)];
        if (!*slot || ((*slot)->parent == parent && str_eq((*slot)->name, name)))
            return slot;
    }
}

static void grow_slots(Builder *builder) {
    Summary *summary = builder->summary;
    Symbol **old = summary->slots;
    size_t old_count = summary->slot_count;
    summary->slot_count = old_count ? old_count * 4 : 32;
    summary->slots = NEW_ARRAY(builder->arena, Symbol *, summary->slot_count);
    for (size_t i = 0; i < old_count; i++)
        if (old[i])
            *find_slot(summary, old[i]->parent, old[i]->name) = old[i];
}

Symbol *symbol_add(Builder *builder, Symbol *parent, SymbolKind kind, Str name) {
    Summary *summary = builder->summary;
    Symbol *symbol = NEW(builder->arena, Symbol);
    *symbol = (Symbol){.file = summary, .parent = parent, .kind = kind, .position = NO_POSITION};
    if (!name.len)
        return symbol;
    symbol->name = str_copy(builder->arena, name);
    if (summary->symbol_count++ * 4 >= summary->slot_count * 3)
        grow_slots(builder);
    Symbol **slot = find_slot(summary, parent, name);
    symbol->overload = *slot;
    return *slot = symbol;
}

Symbol *symbol_find(const Symbol *scope, Str name) {
    return scope->file->slot_count ? *find_slot(scope->file, scope, name) : NULL;
}

const Symbol *symbol_member(const Symbol *scope, Str name) {
    return symbol_find(scope, name);
}

void symbol_add_value(Builder *builder, Symbol *symbol, Value value) {
    Value **last = &symbol->values;
    for (unsigned count = 0; *last; last = &(*last)->next) {
        if (++count == MAX_VALUES) {
            symbol->more_values = true;
            return;
        }
    }
    *last = NEW(builder->arena, Value);
    **last = value;
}

const Symbol *symbol_class(const Symbol *scope) {
    while (scope && scope->kind != SYMBOL_CLASS)
        scope = scope->parent;
    return scope;
}

const Symbol *summary_scope_at(const Summary *summary, uint32_t token, SymbolKind kind) {
    size_t low = 0, high = summary->scopes.len;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (summary->scopes.items[middle]->span.first < token)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < summary->scopes.len && summary->scopes.items[low]->span.first == token; low++)
        if (summary->scopes.items[low]->kind == kind)
            return summary->scopes.items[low];
    return NULL;
}

static size_t first_site_from(const Summary *summary, uint32_t token) {
    size_t low = 0, high = summary->sites.len;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (summary->sites.items[middle].token < token)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Sites summary_sites_in(const Summary *summary, Span span) {
    size_t first = first_site_from(summary, span.first), end = first_site_from(summary, span.end);
    return first < end ? (Sites){summary->sites.items + first, end - first} : (Sites){0};
}

bool builder_speaks_of(const Builder *builder, Evidence evidence, Str text) {
    const Regex *regex =
        patterns_evidence(builder->patterns, builder->summary->language->id, evidence);
    return regex_find(builder->matcher, regex, phrase_words(builder->scratch, text), NULL);
}
