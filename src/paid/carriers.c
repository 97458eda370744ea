#include "paid/carriers.h"

#include "facts/phrase.h"
#include "paid/seeds.h"

// Loops over the symbols of a file that have a name.
#define EACH_SYMBOL(symbol, file)                                                                  \
    for (size_t slot_ = 0; slot_ < (file)->slot_count; slot_++)                                    \
        for (const Symbol *symbol = (file)->slots[slot_]; symbol; symbol = symbol->overload)

bool is_local(const Symbol *symbol) {
    return symbol->parent->kind == SYMBOL_FUNCTION && symbol->kind != SYMBOL_FUNCTION &&
           symbol->kind != SYMBOL_CLASS;
}

static bool holds_literal(const Inquiry *inquiry, const Summary *file, Str text) {
    return patterns_hold_literal(inquiry->program->patterns, file->language->id, text);
}

static bool holds_endpoint(const Inquiry *inquiry, const Summary *file, Str text) {
    for (Str content; file->endpoint.len && phrase_next_string(&text, &content);)
        if (content.len > 1 && patterns_know_url(inquiry->matcher, inquiry->program->patterns,
                                                 file->language->id, content))
            return true;
    return false;
}

// Where an import brings in a whole package, only its own spelling shows an SDK's name.
static bool spells_sdk(const Inquiry *inquiry, const Summary *file, Str text) {
    Str name = file->language->modules == MODULES_NAMESPACE ? phrase_next_name(&text) : (Str){0};
    return name.len && holds_literal(inquiry, file, name);
}

void find_first_carriers(const Inquiry *inquiry, const Summary *file, Carriers *found) {
    bool by_value = file->endpoint.len || file->language->modules == MODULES_NAMESPACE;
    EACH_SYMBOL(symbol, file) {
        bool carries =
            symbol->kind == SYMBOL_IMPORT &&
            is_sdk_import(inquiry, file->source, symbol->import->module, symbol->import->name);
        for (const Value *value = symbol->values; by_value && value && !carries;
             value = value->next)
            carries = value->kind <= VALUE_ITEM && (holds_endpoint(inquiry, file, value->text) ||
                                                    spells_sdk(inquiry, file, value->text));
        if (carries)
            PUSH(inquiry->arena, found, (Carrier){symbol, CARRIES_CLIENT});
    }
}

// An object is lost by a step past it. What is made from a client may be a client too.
static bool yields(const Inquiry *inquiry, const Symbol *scope, Str text, Str name, Cargo cargo) {
    for (Str chain = phrase_next_chain(&text); chain.len; chain = phrase_next_chain(&text)) {
        bool held = false;
        Step step = {0};
        for (Step next; phrase_next_step(&chain, &next); step = next) {
            if (str_eq(next.name, name))
                held = cargo != CARRIES_CODE || !next.called;
            else if (held && cargo != CARRIES_CLIENT)
                held = speaks_of(inquiry, scope, EVIDENCE_SAME_OBJECT, next.name);
        }
        bool wraps = str_contains(step.groups, name) &&
                     (!step.called || speaks_of(inquiry, scope, EVIDENCE_CONTAINER, step.name));
        if (held || (wraps && yields(inquiry, scope, step.groups, name, cargo)))
            return true;
    }
    return false;
}

typedef struct {
    const Symbol *symbol;
    const Value *value; // NULL for an import
    uint64_t names;     // the bits of each
} Mention;

struct Mentions {
    const Mention *items;
    size_t len;
};

static uint64_t name_bits(Str name) {
    uint64_t mixed = (name.len * 0x10001 + (uint8_t)name.ptr[0] * 0x100U +
                      ((uint64_t)(uint8_t)name.ptr[name.len - 1] << 24) +
                      ((uint64_t)(uint8_t)name.ptr[name.len / 2] << 32)) *
                     0x9e3779b97f4a7c15U;
    return (uint64_t)1 << (mixed >> 58) | (uint64_t)1 << (mixed >> 52 & 63);
}

static uint64_t names_in(Str text) {
    uint64_t names = 0;
    for (size_t at = 0, end = 0; at < text.len; at = ++end) {
        while (end < text.len && is_name_byte(text.ptr[end]))
            end++;
        names |= end > at ? name_bits(str_slice(text, at, end)) : 0;
    }
    return names;
}

const Mentions *mentions_of(Arena *arena, Arena *scratch, const Summary *file) {
    VEC(Mention) all = {0};
    EACH_SYMBOL(symbol, file) {
        if (symbol->kind == SYMBOL_IMPORT)
            PUSH(scratch, &all, (Mention){symbol, NULL, names_in(symbol->import->name)});
        for (const Value *value = symbol->values; value; value = value->next)
            if (value->kind <= VALUE_ITEM)
                PUSH(scratch, &all, (Mention){symbol, value, names_in(value->text)});
    }
    Mentions *mentions = NEW(arena, Mentions);
    *mentions = (Mentions){arena_copy(arena, all.items, all.len, sizeof(Mention)), all.len};
    return mentions;
}

static Carrier carrier_of(const Symbol *symbol, Cargo cargo) {
    return (Carrier){symbol, cargo == CARRIES_CODE ? CARRIES_OBJECT : cargo};
}

void find_carriers_of(const Inquiry *inquiry, const Mentions *mentions, const Symbol *scope,
                      Str name, Cargo cargo, Carriers *found) {
    uint64_t bits = names_in(name);
    EACH (mention, *mentions) {
        const Value *value = mention->value;
        if ((mention->names & bits) != bits ||
            (scope && !(value && span_holds(scope->span, value->token))))
            continue;
        if (value ? str_contains(value->text, name) &&
                        yields(inquiry, value->scope, value->text, name, cargo)
                  : str_eq(mention->symbol->import->name, name))
            PUSH(inquiry->arena, found, carrier_of(mention->symbol, cargo));
    }
}

void find_importers_of(const Inquiry *inquiry, const Summary *file, const Summary *module,
                       Cargo cargo, Carriers *found) {
    EACH (import, file->imports) {
        const Symbol *symbol = symbol_member(file->root, import->local);
        if (!symbol || (import->name.len && !str_eq(import->name, DEFAULT_EXPORT)))
            continue;
        SourceFiles named = modules_find(inquiry->arena, inquiry->program->dependencies->modules,
                                         file->source, import->module);
        if (named.len && named.items[0] == module->source)
            PUSH(inquiry->arena, found, carrier_of(symbol, cargo));
    }
}
