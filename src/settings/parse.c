#include "settings/parse.h"

#include <stdlib.h>
#include <strings.h>

typedef struct {
    Arena *arena;
    Str path;
    size_t base;
    const Settings *outer;
    Choices choices;
    ParsedSettings parsed;
} Parser;

// Takes one `key = value`, and returns what is wrong with it, or nothing.
typedef Str EntryReader(Parser *parser, const IniEntry *entry);

// Adds to a list of the settings, which is shared with the outer ones until it is first added to.
static Str add_globs(Parser *parser, const Globs **list, const Globs *outer, Str value) {
    Globs *own = globs_new(parser->arena, outer, parser->base);
    if (*list != outer)
        *own = **list;
    *list = own;
    StrList words = ini_words(parser->arena, value);
    EACH (word, words) {
        if (strpbrk(str_copy(parser->arena, *word).ptr, "{}\"'\\"))
            return str_format(parser->arena,
                              "'%.*s': a glob has no braces, quotes or backslashes; write '/' "
                              "between folders, and '?' for a space",
                              STR_ARG(*word));
        // `./name` can only mean the one in this folder, which git writes as `/name`.
        globs_add(parser->arena, own, str_from(*word, str_starts(*word, STR("./"))));
    }
    return (Str){0};
}

static Str check_version(Arena *arena, Str value) {
    char *end = NULL;
    long version = strtol(value.ptr, &end, 10);
    if (*end || version < 1)
        return str_format(arena, "'%s' is not a version number", value.ptr);
    if (version > SETTINGS_VERSION)
        return str_format(arena, "version %s needs a newer retrystorm; this one reads version %d",
                          value.ptr, SETTINGS_VERSION);
    return (Str){0};
}

static Str read_general(Parser *parser, const IniEntry *entry) {
    Arena *arena = parser->arena;
    Choices *choices = &parser->choices;
    Str key = entry->key, value = entry->value;
    if (ini_is(key, "version"))
        return check_version(arena, value);
    if (ini_is(key, "fail-on"))
        return choose_one(arena, FAIL_ON_WORDS, value, &choices->fail_on);
    if (ini_is(key, "severity"))
        return choose_one(arena, SEVERITY_WORDS, value, &choices->severity);
    if (ini_is(key, "enable"))
        return choose_many(arena, RULE_WORDS, value, &choices->rules_on);
    if (ini_is(key, "disable"))
        return choose_many(arena, RULE_WORDS, value, &choices->rules_off);
    if (ini_is(key, "max-requests"))
        return choose_count(arena, value, &choices->max_requests);
    if (ini_is(key, "no-skip"))
        return choose_many(arena, SKIP_KIND_WORDS, value, &choices->unskipped);
    if (ini_is(key, "exclude"))
        return add_globs(parser, &parser->parsed.settings.excludes, parser->outer->excludes, value);
    if (ini_is(key, "baseline")) {
        parser->parsed.baseline = value;
        return value.len ? (Str){0} : STR("'baseline' needs the path of a file");
    }
    if (!ini_is(key, "patterns"))
        return str_format(arena,
                          "unknown key '%s'; the keys here are version, fail-on, severity, "
                          "enable, disable, max-requests, exclude, no-skip, baseline and patterns",
                          key.ptr);
    if (!value.len)
        return STR("'patterns' needs the path of a file");
    PUSH(arena, &parser->parsed.patterns, (PatternMention){.file = entry});
    return (Str){0};
}

static Str read_skip(Parser *parser, const IniEntry *entry) {
    unsigned kind = 0;
    Str cause = choose_one(parser->arena, SKIP_KIND_WORDS, entry->key, &kind);
    if (cause.len)
        return str_format(parser->arena, "unknown key: %s", cause.ptr);
    return add_globs(parser, &parser->parsed.settings.skips[kind], parser->outer->skips[kind],
                     entry->value);
}

static Str read_rule(Parser *parser, const IniEntry *entry) {
    unsigned rule = 0;
    Threshold level = THRESHOLD_UNSET;
    Str cause = choose_one(parser->arena, RULE_WORDS, entry->key, &rule);
    if (cause.len)
        return str_format(parser->arena, "unknown rule: %s", cause.ptr);
    cause = choose_one(parser->arena, SEVERITY_WORDS " off", entry->value, &level);
    Choices *choices = &parser->choices;
    uint32_t bit = 1U << rule;
    *(level == THRESHOLD_NEVER ? &choices->rules_off : &choices->rules_on) |= bit;
    choices->as_warning = (choices->as_warning & ~bit) | (level == THRESHOLD_WARNING ? bit : 0);
    choices->as_info = (choices->as_info & ~bit) | (level == THRESHOLD_INFO ? bit : 0);
    return cause;
}

static Str read_extension(Parser *parser, const IniEntry *entry) {
    const FileType *type = file_type_named(entry->value);
    if (!type)
        return str_format(parser->arena, "'%s' is not a language", entry->value.ptr);
    const char *name = entry->key.ptr + strspn(entry->key.ptr, "*.");
    if (!*name || strpbrk(name, "*?/, \t"))
        return str_format(parser->arena, "'%s' is not one extension", entry->key.ptr);
    Extension *extension = NEW(parser->arena, Extension);
    *extension = (Extension){parser->parsed.settings.extensions,
                             str_format(parser->arena, ".%s", name), type};
    parser->parsed.settings.extensions = extension;
    return (Str){0};
}

static EntryReader *reader_of(const IniSection *section) {
    if (section->name.len)
        return NULL;
    if (!section->kind.len || ini_is(section->kind, "retrystorm"))
        return read_general;
    if (ini_is(section->kind, "rules"))
        return read_rule;
    if (ini_is(section->kind, "skip"))
        return read_skip;
    return ini_is(section->kind, "extensions") ? read_extension : NULL;
}

static Str read_section(Parser *parser, const IniSection *section) {
    if (is_pattern_section(section)) {
        PUSH(parser->arena, &parser->parsed.patterns, (PatternMention){.section = section});
        return (Str){0};
    }
    EntryReader *reader = reader_of(section);
    if (!reader)
        return ini_error(parser->arena, parser->path, section->line,
                         "unknown section [%.*s%s%.*s]; settings stand in [retrystorm], [rules], "
                         "[skip] and [extensions]",
                         STR_ARG(section->kind), section->name.len ? " " : "",
                         STR_ARG(section->name));
    for (size_t i = 0; i < section->entries.len; i++) {
        const IniEntry *entry = &section->entries.items[i];
        Str cause = reader(parser, entry);
        if (cause.len)
            return ini_error(parser->arena, parser->path, entry->line, "%.*s", STR_ARG(cause));
    }
    return (Str){0};
}

// A newer format explains any other fault, wherever its version stands.
static Str version_error(Arena *arena, Str path, IniFile file) {
    EACH (section, file.sections) {
        EACH (entry, section->entries) {
            if (reader_of(section) != read_general || !ini_is(entry->key, "version"))
                continue;
            Str cause = check_version(arena, entry->value);
            if (cause.len)
                return ini_error(arena, path, entry->line, "%s", cause.ptr);
        }
    }
    return (Str){0};
}

ParsedSettings settings_parse(Arena *arena, const Settings *outer, Str path, Str text,
                              size_t base) {
    Parser parser = {arena, path, base, outer, NO_CHOICES, {.settings = *outer}};
    IniFile file = ini_read(arena, path, text);
    Str error = version_error(arena, path, file);
    if (!error.len)
        error = file.error;
    for (size_t i = 0; i < file.sections.len && !error.len; i++)
        error = read_section(&parser, &file.sections.items[i]);
    choices_apply(&parser.parsed.settings.choices, &parser.choices);
    parser.parsed.error = error;
    return parser.parsed;
}

const FileType *settings_file_type(const Settings *settings, Str name) {
    for (const Extension *extension = settings->extensions; extension;
         extension = extension->earlier) {
        Str suffix = extension->suffix;
        if (name.len >= suffix.len &&
            strncasecmp(name.ptr + name.len - suffix.len, suffix.ptr, suffix.len) == 0)
            return extension->type;
    }
    return file_type_of_path(name);
}
