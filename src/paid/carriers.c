#include "paid/carriers.h"

#include "facts/phrase.h"
#include "names/resolve.h"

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

static bool names_sdk(const Inquiry *inquiry, const Summary *file, const Import *import) {
    Str written = CONCAT(inquiry->arena, STR("from "), import->module, STR(" import "),
                         import->module, STR(" \""), import->module, STR("\" "), import->name);
    const Modules *modules = inquiry->program->dependencies->modules;
    return holds_literal(inquiry, file, written) &&
           !(modules && modules_find(inquiry->arena, modules, file->source, import->module).len);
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
        bool carries = symbol->kind == SYMBOL_IMPORT && names_sdk(inquiry, file, symbol->import);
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
    uint32_t hash;
    uint32_t next; // in its bucket, from 1
} Mention;

struct Mentions {
    VEC(Mention) all;
    uint32_t *buckets;
    size_t bucket_count;
};

static void add_mentions(Arena *arena, Mentions *mentions, const Symbol *symbol,
                         const Value *value) {
    Str text = value ? value->text : symbol->import->name;
    for (size_t at = 0; at < text.len;) {
        size_t end = at;
        while (end < text.len && is_name_byte(text.ptr[end]))
            end++;
        if (end > at)
            PUSH(arena, &mentions->all,
                 (Mention){symbol, value, (uint32_t)str_hash(str_slice(text, at, end)), 0});
        at = end < text.len && text.ptr[end] == '"' ? phrase_skip(text, end) : end + 1;
    }
}

const Mentions *mentions_of(Arena *arena, const Summary *file) {
    Mentions *mentions = NEW(arena, Mentions);
    EACH_SYMBOL(symbol, file) {
        if (symbol->kind == SYMBOL_IMPORT)
            add_mentions(arena, mentions, symbol, NULL);
        for (const Value *value = symbol->values; value; value = value->next)
            if (value->kind <= VALUE_ITEM)
                add_mentions(arena, mentions, symbol, value);
    }
    mentions->bucket_count = mentions->all.len / 2 + 1;
    mentions->buckets = NEW_ARRAY(arena, uint32_t, mentions->bucket_count);
    EACH (mention, mentions->all) {
        uint32_t *first = &mentions->buckets[mention->hash % mentions->bucket_count];
        mention->next = *first;
        *first = (uint32_t)(mention - mentions->all.items) + 1;
    }
    return mentions;
}

static Carrier carrier_of(const Symbol *symbol, Cargo cargo) {
    return (Carrier){symbol, cargo == CARRIES_CODE ? CARRIES_OBJECT : cargo};
}

void find_carriers_of(const Inquiry *inquiry, const Mentions *mentions, const Symbol *scope,
                      Str name, Cargo cargo, Carriers *found) {
    uint32_t hash = (uint32_t)str_hash(name);
    const Value *last = NULL;
    for (uint32_t at = mentions->buckets[hash % mentions->bucket_count]; at;) {
        const Mention *mention = &mentions->all.items[at - 1];
        const Value *value = mention->value;
        at = mention->next;
        if (mention->hash != hash || (value && value == last) ||
            (scope && !(value && span_holds(scope->span, value->token))))
            continue;
        last = value;
        if (!value || yields(inquiry, value->scope, value->text, name, cargo))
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
