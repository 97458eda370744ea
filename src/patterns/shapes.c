// A regex is spelled out into its *shapes*: plain texts in which a gap stands for any bytes.
// `\w+\.a?invoke` has the shapes `<gap>.ainvoke` and `<gap>.invoke`. Every match has one of them.
#include "patterns/shapes.h"

#include <ctype.h>

enum { GAP = '\0', MOST_SHAPES = 256, LARGEST_CLASS = 4 };

typedef struct {
    Arena *arena;
    Str rest;  // a NUL follows it
    bool lost; // in syntax that is not understood here
} Parser;

static StrList only(Parser *parser, Str shape) {
    StrList shapes = {0};
    PUSH(parser->arena, &shapes, shape);
    return shapes;
}

static StrList nothing(Parser *parser) {
    return only(parser, STR(""));
}

static StrList anything(Parser *parser) {
    return only(parser, STR("\0"));
}

static StrList give_up(Parser *parser) {
    parser->lost = true;
    parser->rest = (Str){0};
    return anything(parser);
}

static StrList either(Parser *parser, StrList shapes, StrList more) {
    if (shapes.len + more.len > MOST_SHAPES)
        return anything(parser);
    EACH (shape, more)
        PUSH(parser->arena, &shapes, *shape);
    return shapes;
}

static StrList followed_by(Parser *parser, StrList heads, StrList tails) {
    if (heads.len == 1 && !heads.items[0].len)
        return tails;
    if (heads.len * tails.len > MOST_SHAPES)
        heads = anything(parser);
    StrList shapes = {0};
    EACH (head, heads) {
        EACH (tail, tails) {
            char *bytes = arena_alloc_raw(parser->arena, head->len + tail->len, 1);
            memcpy(bytes, head->ptr, head->len);
            memcpy(bytes + head->len, tail->ptr, tail->len);
            PUSH(parser->arena, &shapes, (Str){bytes, head->len + tail->len});
        }
    }
    return shapes;
}

static bool holds_at(Str text, size_t at, const char *bytes) {
    return at < text.len && strchr(bytes, text.ptr[at]);
}

static Str take(Parser *parser, size_t len) {
    Str taken = str_slice(parser->rest, 0, len);
    parser->rest = str_from(parser->rest, len);
    return taken;
}

static inline bool accept(Parser *parser, const char *prefix) {
    return str_take(&parser->rest, str_of(prefix));
}

static StrList read_escape(Parser *parser) {
    if (parser->rest.len == 0)
        return give_up(parser);
    Str escaped = take(parser, 1);
    if (holds_at(escaped, 0, "bBAzZ"))
        return nothing(parser);
    if (holds_at(escaped, 0, "wWdDsShHnrt"))
        return anything(parser);
    return isalnum((unsigned char)escaped.ptr[0]) ? give_up(parser) : only(parser, escaped);
}

// A few plain bytes, as in `[Ll]`, are spelled out.
static StrList read_class(Parser *parser) {
    bool plain = !accept(parser, "^");
    StrList members = {0};
    do {
        if (parser->rest.len == 0 || accept(parser, "[:") || accept(parser, "\\Q") ||
            accept(parser, "\\E") || accept(parser, "\\c"))
            return give_up(parser);
        bool escaped = accept(parser, "\\") && parser->rest.len;
        Str member = take(parser, 1);
        plain = plain && !escaped && member.ptr[0] != '-';
        PUSH(parser->arena, &members, member);
    } while (!accept(parser, "]"));
    return plain && members.len <= LARGEST_CLASS ? members : anything(parser);
}

static StrList read_alternatives(Parser *parser);

static StrList read_group(Parser *parser) {
    bool looks_around = accept(parser, "?=") || accept(parser, "?!") || accept(parser, "?<=") ||
                        accept(parser, "?<!");
    bool caseless = !looks_around && accept(parser, "?i:");
    if (!looks_around && !caseless && !accept(parser, "?:") && holds_at(parser->rest, 0, "?*"))
        return give_up(parser);
    StrList shapes = read_alternatives(parser);
    if (!accept(parser, ")"))
        return give_up(parser);
    if (looks_around)
        return nothing(parser);
    return caseless ? anything(parser) : shapes;
}

// Plain bytes are taken together, but for a last one that a quantifier repeats.
static StrList read_plain(Parser *parser) {
    size_t len = 1 + strcspn(parser->rest.ptr + 1, "\\[()|.^$?*+{");
    len -= len > 1 && holds_at(parser->rest, len, "?*+{");
    return only(parser, take(parser, len));
}

static StrList read_atom(Parser *parser) {
    if (accept(parser, "\\"))
        return read_escape(parser);
    if (accept(parser, "["))
        return read_class(parser);
    if (accept(parser, "("))
        return read_group(parser);
    if (accept(parser, "."))
        return anything(parser);
    if (accept(parser, "^") || accept(parser, "$"))
        return nothing(parser);
    return read_plain(parser);
}

// After `{`. Releases of PCRE2 differ on which other forms are counts.
static StrList read_count(Parser *parser) {
    while (holds_at(parser->rest, 0, "0123456789,"))
        take(parser, 1);
    return accept(parser, "}") ? anything(parser) : give_up(parser);
}

static StrList read_repeated(Parser *parser) {
    StrList shapes = read_atom(parser);
    if (accept(parser, "?"))
        shapes = either(parser, shapes, nothing(parser));
    else if (accept(parser, "+"))
        shapes = followed_by(parser, shapes, anything(parser));
    else if (accept(parser, "*"))
        shapes = anything(parser);
    else if (accept(parser, "{"))
        shapes = read_count(parser);
    else
        return shapes;
    if (holds_at(parser->rest, 0, "?+")) // lazy or possessive
        take(parser, 1);
    return shapes;
}

static StrList read_sequence(Parser *parser) {
    StrList shapes = nothing(parser);
    while (parser->rest.len && !holds_at(parser->rest, 0, "|)"))
        shapes = followed_by(parser, shapes, read_repeated(parser));
    return shapes;
}

static StrList read_alternatives(Parser *parser) {
    StrList shapes = read_sequence(parser);
    while (accept(parser, "|"))
        shapes = either(parser, shapes, read_sequence(parser));
    return shapes;
}

static StrList shapes_of(Arena *arena, const Regex *regex) {
    StrList all = {0};
    EACH (alternative, regex->alternatives) {
        Parser parser = {.arena = arena, .rest = alternative->text};
        StrList shapes = read_alternatives(&parser);
        if (parser.lost)
            return anything(&parser);
        EACH (shape, shapes)
            PUSH(arena, &all, *shape);
    }
    return all;
}

static bool stays_adjacent(char byte, Subject subject) {
    if (byte == GAP)
        return false;
    if (subject == SUBJECT_STRING || byte == '_' || isalnum((unsigned char)byte) || byte & 0x80)
        return true;
    return subject == SUBJECT_MODULE && strchr("@/-", byte);
}

// Flat text has words that the source may spell otherwise, or not at all.
static bool may_be_invented(Str run, Subject subject) {
    return subject != SUBJECT_STRING && str_contains(STR("true false null self default"), run);
}

static Str longest_run(Str shape, Subject subject) {
    Str longest = {0};
    size_t start = 0;
    for (size_t at = 0; at <= shape.len; at++) {
        if (at < shape.len && stays_adjacent(shape.ptr[at], subject))
            continue;
        Str run = str_slice(shape, start, at);
        if (run.len > longest.len && !may_be_invented(run, subject))
            longest = run;
        start = at + 1;
    }
    return longest;
}

bool regex_literals(Arena *arena, const Regex *regex, Subject subject, StrList *out) {
    StrList runs = shapes_of(arena, regex);
    EACH (run, runs) {
        *run = longest_run(*run, subject);
        if (run->len < SHORTEST_LITERAL)
            return false;
    }
    EACH (run, runs)
        PUSH(arena, out, *run);
    return true;
}

bool regex_last_names(Arena *arena, const Regex *regex, StrList *out) {
    StrList names = shapes_of(arena, regex);
    EACH (name, names) {
        *name = str_after_last(*name, '.');
        if (name->len == 0 || memchr(name->ptr, GAP, name->len))
            return false;
    }
    EACH (name, names)
        PUSH(arena, out, *name);
    return true;
}
