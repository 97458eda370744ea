// Whether a value may come from an SDK. It spares a trace the long ways that lead to none.
#include "facts/phrase.h"
#include "names/lookup.h"

static bool names_model(const Lookup *lookup, const Symbol *scope, Str text) {
    return scope->file->source->sieved && patterns_hold_literal(lookup->inquiry->program->patterns,
                                                                scope->file->language->id, text);
}

static bool is_sdk(const Lookup *lookup, const Symbol *symbol) {
    const Import *import = symbol->import;
    return names_model(lookup, symbol,
                       written_import(lookup->inquiry->arena, import->module, import->name));
}

// A member or an item that cannot be resolved is data, where a method may give another client.
static bool only_calls(const Lookup *lookup, const Symbol *scope, Str rest) {
    for (Step step; phrase_next_step(&rest, &step);)
        if (!step.called ||
            speaks_of(lookup->inquiry, scope, EVIDENCE_COLLECTION_METHOD, step.name))
            return false;
    return true;
}

static void find_origin(Lookup *lookup, const Symbol *symbol, Str name, Meanings *out);

static void find_in_chain(Lookup *lookup, const Symbol *symbol, const Symbol *scope, Str chain,
                          Meanings *out) {
    ChainWalk walk = {.rest = chain}, known = walk;
    while (lookup_step(lookup, scope, &walk))
        known = walk.meanings.len ? walk : known;
    if (!known.meanings.len && names_model(lookup, scope, chain))
        meanings_add(lookup->inquiry, out, symbol);
    for (size_t i = 0; i < known.meanings.len && !out->len; i++)
        if (known.meanings.items[i]->kind == SYMBOL_IMPORT || only_calls(lookup, scope, known.rest))
            lookup_whole(lookup, find_origin, known.meanings.items[i], out);
}

// Gives one symbol on the way at most.
static void find_origin(Lookup *lookup, const Symbol *symbol, Str name, Meanings *out) {
    (void)name;
    if (symbol->kind == SYMBOL_IMPORT && is_sdk(lookup, symbol))
        meanings_add(lookup->inquiry, out, symbol);
    for (const Value *value = symbol->values; value && !out->len; value = value->next) {
        Str rest = value->kind <= VALUE_ITEM ? value->text : (Str){0};
        for (Str chain; !out->len && (chain = phrase_next_chain(&rest)).len;)
            find_in_chain(lookup, symbol, value->scope, chain, out);
    }
}

bool resolve_leads_to_sdk(const Inquiry *inquiry, const Symbol *symbol) {
    Meanings found = {0};
    lookup_whole(&(Lookup){.inquiry = inquiry}, find_origin, symbol, &found);
    return found.len > 0;
}
