#include "patterns/extend.h"

#include "patterns/keys.h"

const IniEntry *extends_entry(const IniSection *text) {
    return ini_entry(text, "extends");
}

// Whether the section changes a regex that literals stand for.
static bool outdates_literals(const IniSection *text) {
    return ini_entry(text, "marker") || ini_entry(text, "receiver") || ini_entry(text, "call") ||
           ini_entry(text, "url");
}

static bool is_inherited(const IniSection *text, const Key *key) {
    Str name = str_of(key->name);
    if (key->type == VALUE_CLAUSE || ini_is(name, "except"))
        return true;
    if (ini_is(name, "enabled") || (key->type == VALUE_LITERAL && outdates_literals(text)))
        return false;
    // These two say one thing.
    if (ini_is(name, "cap") || ini_is(name, "attempts"))
        return !ini_entry(text, "cap") && !ini_entry(text, "attempts");
    return !ini_entry(text, key->name);
}

IniSection section_extended(Arena *arena, const IniSection *text, const Pattern *base) {
    const IniEntry *extends = extends_entry(text);
    IniSection whole = {.kind = text->kind, .name = text->name, .line = text->line};
    EACH (entry, text->entries)
        if (entry != extends)
            PUSH(arena, &whole.entries, *entry);
    EACH (entry, base->text.entries)
        if (is_inherited(text, key_named(base->section.kind, entry->key)))
            PUSH(arena, &whole.entries, (IniEntry){entry->key, entry->value, extends->line});
    return whole;
}
