#include "patterns/load.h"

#include "patterns/embed.h"
#include "patterns/extend.h"
#include "patterns/keys.h"
#include "patterns/store.h"

#include <ctype.h>
#include <stdlib.h>

#define FORMAT_VERSION "1"

Patterns *patterns_new(void) {
    Patterns *patterns = calloc(1, sizeof *patterns);
    if (!patterns)
        out_of_memory();
    patterns->regexes.arena = &patterns->arena;
    patterns->indexes = indexes_new(&patterns->arena);
    return patterns;
}

void patterns_free(Patterns *patterns) {
    if (!patterns)
        return;
    indexes_free(patterns->indexes);
    regex_pool_free(&patterns->regexes);
    arena_free(&patterns->arena);
    free(patterns);
}

// Sections are told apart by kind and name, in any letter case.
static Str identity(Arena *arena, SectionKind kind, Str name) {
    char *bytes = arena_alloc_raw(arena, name.len + 1, 1);
    bytes[0] = (char)kind;
    for (size_t at = 0; at < name.len; at++)
        bytes[at + 1] = (char)tolower((unsigned char)name.ptr[at]);
    return (Str){bytes, name.len + 1};
}

static bool is_repeated(const Section *earlier, const Section *later) {
    return later->built_in ||
           (str_eq(earlier->source, later->source) && earlier->line != later->line);
}

static IniSection copy_of(Arena *arena, const IniSection *text) {
    IniSection copy = {str_copy(arena, text->kind), str_copy(arena, text->name), text->line, {0}};
    EACH (entry, text->entries)
        PUSH(arena, &copy.entries,
             (IniEntry){str_copy(arena, entry->key), str_copy(arena, entry->value), entry->line});
    return copy;
}

static Str read_pattern(Patterns *patterns, Origin origin, const IniSection *text,
                        Pattern *pattern) {
    Arena *arena = &patterns->arena;
    // Built-in text lasts as long as the program.
    IniSection whole = origin.built_in ? *text : copy_of(arena, text);
    const IniEntry *extends = extends_entry(&whole);
    SectionKind kind = extends ? kind_named(text->kind) : SECTION_KIND_COUNT;
    if (kind < SECTION_EVIDENCE) {
        const Pattern *base = table_get(&patterns->named, identity(arena, kind, extends->value));
        if (!base)
            return ini_error(arena, origin.path, extends->line, "there is no [%s %s] to extend",
                             section_kind_name(kind), extends->value.ptr);
        whole = section_extended(arena, &whole, base);
    }
    return section_read(&patterns->regexes, origin, &whole, pattern);
}

static Str add_section(Patterns *patterns, Origin origin, const IniSection *text) {
    Arena *arena = &patterns->arena;
    Pattern *pattern = arena_alloc_raw(arena, 1, sizeof *pattern);
    Str error = read_pattern(patterns, origin, text, pattern);
    if (error.len)
        return error;
    const Section *section = &pattern->section;
    const char *kind = section_kind_name(section->kind);
    Pattern *earlier = NULL;
    if (section->name.len) {
        void **slot =
            table_slot(arena, &patterns->named, identity(arena, section->kind, section->name));
        earlier = *slot;
        *slot = pattern;
    }
    if (earlier && is_repeated(&earlier->section, section))
        return ini_error(arena, origin.path, text->line, "[%s %s] is already at %s:%u", kind,
                         section->name.ptr, earlier->section.source.ptr, earlier->section.line);
    bool turns_off = !pattern->enabled && text->entries.len == 1;
    if (!earlier && turns_off)
        return ini_error(arena, origin.path, text->line, "there is no [%s %s] to turn off", kind,
                         section->name.ptr);
    if (turns_off) // it can still be extended
        pattern->text = earlier->text;
    if (earlier)
        earlier->enabled = false;
    PUSH(arena, &patterns->added, pattern);
    return (Str){0};
}

// The keys before the first section.
static Str check_preamble(Arena *arena, Str path, const IniSection *preamble) {
    EACH (entry, preamble->entries) {
        if (!ini_is(entry->key, "format"))
            return ini_error(arena, path, entry->line, "`%s` stands before any section",
                             entry->key.ptr);
        if (!str_eq(entry->value, STR(FORMAT_VERSION)))
            return ini_error(arena, path, entry->line,
                             "unknown format `%s`; this release reads format " FORMAT_VERSION,
                             entry->value.ptr);
    }
    return (Str){0};
}

static Str add_file(Patterns *patterns, Arena *scratch, Origin origin, Str text) {
    IniFile file = ini_read(scratch, origin.path, text);
    if (file.error.len)
        return str_copy(&patterns->arena, file.error);
    EACH (section, file.sections) {
        Str error = section->kind.len ? add_section(patterns, origin, section)
                                      : check_preamble(&patterns->arena, origin.path, section);
        if (error.len)
            return error;
    }
    return (Str){0};
}

Str patterns_add_built_ins(Patterns *patterns) {
    Str error = {0};
    for (size_t i = 0; i < built_in_file_count; i++) {
        const IniEntry *lines = built_in_files[i].lines;
        for (IniSection section; !error.len && built_in_next_section(&lines, &section);)
            error = add_section(patterns, (Origin){built_in_files[i].path, true}, &section);
    }
    return error;
}

static Origin user_origin(Patterns *patterns, Str path) {
    return (Origin){.path = str_copy(&patterns->arena, path)};
}

Str patterns_add_text(Patterns *patterns, Str path, Str text) {
    Arena scratch = {0};
    Str error = add_file(patterns, &scratch, user_origin(patterns, path), text);
    arena_free(&scratch);
    return error;
}

Str patterns_add_section(Patterns *patterns, Str path, const IniSection *section) {
    return add_section(patterns, user_origin(patterns, path), section);
}

static void put_in_force(Patterns *patterns, bool built_in, bool fallback) {
    EACH (added, patterns->added) {
        Pattern *pattern = *added;
        if (pattern->enabled && pattern->section.built_in == built_in &&
            pattern->fallback == fallback) {
            pattern->section.index = (uint32_t)patterns->ordered.len;
            PUSH(&patterns->arena, &patterns->ordered, pattern);
        }
    }
}

void patterns_finish(Patterns *patterns) {
    put_in_force(patterns, false, false);
    put_in_force(patterns, false, true);
    put_in_force(patterns, true, false);
    put_in_force(patterns, true, true);
}
