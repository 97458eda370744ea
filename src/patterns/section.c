#include "patterns/section.h"

#include "base/buffer.h"
#include "patterns/keys.h"
#include "patterns/load.h"
#include "patterns/shapes.h"

enum { MOST_ATTEMPTS = 1000000, ALL_LANGUAGES = (1 << LANGUAGE_COUNT) - 1 };

typedef struct {
    RegexPool *pool;
    Arena *arena;
    const IniSection *text;
    Pattern *pattern;
    uint32_t line; // being read
    Str error;
} Reader;

#define REFUSE(reader, ...)                                                                        \
    ((reader)->error = ini_error((reader)->arena, (reader)->pattern->section.source,               \
                                 (reader)->line, __VA_ARGS__))

static void add_alternative(Reader *reader, const Regex **slot, bool ends_chain, Str text) {
    const Section *section = &reader->pattern->section;
    // It is const only to those who match with it.
    Regex *regex = *slot ? (Regex *)*slot : regex_new(reader->pool, ends_chain);
    PUSH(reader->arena, &regex->alternatives, (Alternative){text, section->source, reader->line});
    *slot = regex;
    if (!section->built_in)
        reader->error = regex_check(reader->arena, regex);
}

static void add_clause(Reader *reader, ClauseKind kind, Str text) {
    Clause clause = {.kind = kind};
    add_alternative(reader, &clause.regex, false, text);
    PUSH(reader->arena, &reader->pattern->retry.clauses, clause);
}

static void add_literal(Reader *reader, StrList *literals, Str text) {
    if (text.len < SHORTEST_LITERAL)
        REFUSE(reader, "a literal needs at least %d bytes", SHORTEST_LITERAL);
    PUSH(reader->arena, literals, text);
}

static void add_names(Reader *reader, StrList *all, Str list) {
    StrList names = ini_words(reader->arena, list);
    EACH (name, names)
        PUSH(reader->arena, all, *name);
}

static void add_languages(Reader *reader, uint32_t *languages, Str list) {
    StrList names = ini_words(reader->arena, list);
    EACH (name, names) {
        const Language *language = language_named(*name);
        if (!language) {
            REFUSE(reader, "unknown language `%.*s`", STR_ARG(*name));
            return;
        }
        *languages |= 1U << language->id;
    }
}

static uint32_t read_count(Reader *reader, Str value) {
    uint32_t count = 0;
    size_t at = 0;
    while (at < value.len && value.ptr[at] >= '0' && value.ptr[at] <= '9' && count <= MOST_ATTEMPTS)
        count = count * 10 + (uint32_t)(value.ptr[at++] - '0');
    if (at < value.len || count == 0 || count > MOST_ATTEMPTS)
        REFUSE(reader, "`%.*s` is not a number from 1 to %d", STR_ARG(value), MOST_ATTEMPTS);
    return count;
}

// The place of `value` among `words`, which end with NULL.
static unsigned read_choice(Reader *reader, Str value, const char *const *words) {
    for (unsigned i = 0; words[i]; i++)
        if (ini_is(value, words[i]))
            return i;
    Buffer list = {.arena = reader->arena};
    for (unsigned i = 0; words[i]; i++)
        buffer_format(&list, "%s%s", i ? ", " : "", words[i]);
    REFUSE(reader, "`%.*s` is not one of: %s", STR_ARG(value), buffer_str(&list).ptr);
    return 0;
}

static void set_value(Reader *reader, const Key *key, Str value) {
    static const char *const caps[] = {
        [CAP_NONE] = "none", [CAP_COUNT] = "count", [CAP_TIME] = "time", NULL};
    static const char *const waits[] = {
        [WAIT_NONE] = "none", [WAIT_FIXED] = "fixed", [WAIT_BACKOFF] = "backoff", NULL};
    static const char *const errors[] = {[false] = "some", [true] = "all", NULL};
    void *member = (char *)reader->pattern + key->target;
    switch (key->type) {
    case VALUE_REGEX:
    case VALUE_CHAIN:
        add_alternative(reader, member, key->type == VALUE_CHAIN, value);
        break;
    case VALUE_CLAUSE:
        add_clause(reader, (ClauseKind)key->target, value);
        break;
    case VALUE_EVIDENCE:
        add_alternative(reader, &reader->pattern->evidence.answers[key->target], false, value);
        break;
    case VALUE_LITERAL:
        add_literal(reader, member, value);
        break;
    case VALUE_NAMES:
        add_names(reader, member, value);
        break;
    case VALUE_LANGUAGES:
        add_languages(reader, member, value);
        break;
    case VALUE_TEXT:
        *(Str *)member = value;
        break;
    case VALUE_FLAG:
        if (!ini_boolean(value, member))
            REFUSE(reader, "`%.*s` is not true or false", STR_ARG(value));
        break;
    case VALUE_COUNT:
        *(uint32_t *)member = read_count(reader, value);
        break;
    case VALUE_CAP:
        *(CapKind *)member = (CapKind)read_choice(reader, value, caps);
        break;
    case VALUE_WAIT:
        *(WaitKind *)member = (WaitKind)read_choice(reader, value, waits);
        break;
    case VALUE_ERRORS:
        *(bool *)member = read_choice(reader, value, errors);
        break;
    }
}

static void read_entry(Reader *reader, const IniEntry *entry) {
    SectionKind kind = reader->pattern->section.kind;
    const Key *key = key_named(kind, entry->key);
    reader->line = entry->line;
    if (!key && kind != SECTION_EVIDENCE && ini_is(entry->key, "extends"))
        REFUSE(reader, "`extends` is given twice");
    else if (!key)
        REFUSE(reader, "unknown key `%.*s` in [%s]", STR_ARG(entry->key), section_kind_name(kind));
    else if (entry->value.len == 0)
        REFUSE(reader, "`%s` has no value", key->name);
    else if (key->type >= VALUE_TEXT && ini_entry(reader->text, key->name) != entry)
        REFUSE(reader, "`%s` is given twice", key->name);
    else
        set_value(reader, key, entry->value);
}

static const char *missing_in_retry(const Reader *reader) {
    const RetryPattern *retry = &reader->pattern->retry;
    size_t uses = 0;
    for (RetryUse use = 0; use < USE_COUNT; use++)
        uses += retry->uses[use] != NULL;
    if (!uses)
        return "one of `decorator`, `wrapper`, `iterator`, `operator`, `client`, `option`, "
               "`transport`, `proxy`, `class`, `base` and `resubmit`";
    if (uses == 1 && retry->uses[USE_TRANSPORT]) // its code is its policy
        return NULL;
    if (!ini_entry(reader->text, "cap") && !retry->attempts)
        return "`cap` or `attempts`";
    if (retry->attempts && retry->cap != CAP_COUNT)
        return "`cap = count` to go with `attempts`";
    return ini_entry(reader->text, "wait") ? NULL : "`wait`";
}

static const char *missing_key(const Reader *reader) {
    switch (reader->pattern->section.kind) {
    case SECTION_CALL:
    case SECTION_HTTP:
        return ini_entry(reader->text, "call") ? NULL : "`call`";
    case SECTION_ENDPOINT:
        return ini_entry(reader->text, "url") ? NULL : "`url`";
    case SECTION_RETRY:
        return missing_in_retry(reader);
    default:
        return NULL;
    }
}

static void read_header(Reader *reader) {
    const IniSection *text = reader->text;
    Pattern *pattern = reader->pattern;
    Section *section = &pattern->section;
    section->kind = kind_named(text->kind);
    section->name = text->name;
    section->title = section->name;
    if (section->kind == SECTION_KIND_COUNT) {
        REFUSE(reader, "unknown section [%.*s]; expected call, endpoint, http, retry or evidence",
               STR_ARG(text->kind));
    } else if (section->kind == SECTION_EVIDENCE) {
        pattern->evidence.answers = NEW_ARRAY(reader->arena, const Regex *, EVIDENCE_COUNT);
    } else if (text->name.len == 0) {
        REFUSE(reader, "the section needs a name: [%s NAME]", section_kind_name(section->kind));
    } else if (section->kind == SECTION_RETRY) {
        pattern->retry.cap = CAP_COUNT;
        pattern->retry.all_errors = true;
    }
}

Str section_read(RegexPool *pool, Origin origin, const IniSection *text, Pattern *pattern) {
    Reader reader = {pool, pool->arena, text, pattern, text->line, {0}};
    Section *section = &pattern->section;
    memset(pattern, 0, sizeof *pattern);
    *section = (Section){.source = origin.path, .line = text->line, .built_in = origin.built_in};
    pattern->text = *text;
    pattern->enabled = true;
    read_header(&reader);
    for (size_t i = 0; i < text->entries.len && !reader.error.len; i++)
        read_entry(&reader, &text->entries.items[i]);
    if (!section->languages)
        section->languages = ALL_LANGUAGES;
    reader.line = text->line;
    const char *missing = reader.error.len || !pattern->enabled ? NULL : missing_key(&reader);
    if (missing)
        REFUSE(&reader, "[%s %s] needs %s", section_kind_name(section->kind), section->name.ptr,
               missing);
    return reader.error;
}

Str section_describe(Arena *arena, const Section *section) {
    Buffer line = {.arena = arena};
    buffer_format(&line, "%s\t%s\t", section_kind_name(section->kind),
                  section->name.len ? section->name.ptr : "-");
    if (section->languages == ALL_LANGUAGES) {
        buffer_add(&line, STR("all"));
    } else {
        const char *comma = "";
        for (LanguageId id = 0; id < LANGUAGE_COUNT; id++) {
            if (section->languages >> id & 1) {
                buffer_format(&line, "%s%s", comma, language_of(id)->name);
                comma = ",";
            }
        }
    }
    buffer_format(&line, "\t%.*s:%u\t%.*s", STR_ARG(section->source), section->line,
                  STR_ARG(section->title));
    return buffer_str(&line);
}

StrList section_lines(Arena *arena, const Section *section) {
    const IniSection *text = &((const Pattern *)section)->text;
    StrList lines = {0};
    PUSH(arena, &lines, str_format(arena, "# %.*s:%u", STR_ARG(section->source), section->line));
    PUSH(arena, &lines,
         str_format(arena, "[%s %.*s]", section_kind_name(section->kind), STR_ARG(section->name)));
    EACH (entry, text->entries)
        PUSH(arena, &lines, CONCAT(arena, entry->key, STR(" = "), ini_quoted(arena, entry->value)));
    return lines;
}
