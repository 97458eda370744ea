#include "settings/glob.h"

#include <ctype.h>

static bool in_class(Str name, unsigned char byte) {
    static const struct {
        const char *name;
        int (*holds)(int);
    } classes[] = {{"alnum", isalnum}, {"alpha", isalpha}, {"blank", isblank},
                   {"cntrl", iscntrl}, {"digit", isdigit}, {"graph", isgraph},
                   {"lower", islower}, {"print", isprint}, {"punct", ispunct},
                   {"space", isspace}, {"upper", isupper}, {"xdigit", isxdigit}};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        if (str_eq(name, str_of(classes[i].name)))
            return classes[i].holds(byte);
    }
    return false;
}

static bool take(Str *pattern, char byte) {
    bool found = pattern->len && pattern->ptr[0] == byte;
    if (found)
        *pattern = str_from(*pattern, 1);
    return found;
}

// The next byte, which a backslash may quote; -1 at the end.
static int take_literal(Str *pattern) {
    take(pattern, '\\');
    int byte = pattern->len ? (unsigned char)pattern->ptr[0] : -1;
    *pattern = str_from(*pattern, 1);
    return byte;
}

// Takes `[:name:]`, if it comes next.
static bool take_class(Str *pattern, Str *name) {
    if (!str_starts(*pattern, STR("[:")))
        return false;
    size_t end = 2;
    while (end < pattern->len && islower((unsigned char)pattern->ptr[end]))
        end++;
    if (!str_starts(str_from(*pattern, end), STR(":]")))
        return false;
    *name = str_slice(*pattern, 2, end);
    *pattern = str_from(*pattern, end + 2);
    return true;
}

static bool take_member(Str *pattern, unsigned char byte) {
    Str class = {0};
    if (take_class(pattern, &class))
        return in_class(class, byte);
    int first = take_literal(pattern), last = first;
    if (!str_starts(*pattern, STR("-]")) && take(pattern, '-'))
        last = take_literal(pattern);
    return byte == first || (byte > first && byte <= last);
}

// Takes a set after its `[`. One that is never closed matches nothing.
static bool take_set(Str *pattern, unsigned char byte) {
    bool negated = take(pattern, '!') || take(pattern, '^');
    bool found = false;
    while (pattern->len) {
        found |= take_member(pattern, byte);
        if (take(pattern, ']'))
            return found != negated;
    }
    return false;
}

// Takes what stands for one byte, and says whether it allows `byte`.
static bool take_one(Str *pattern, char byte) {
    if (take(pattern, '?'))
        return byte != '/';
    if (take(pattern, '['))
        return byte != '/' && take_set(pattern, (unsigned char)byte);
    return take_literal(pattern) == (unsigned char)byte;
}

// Where to try again, with a star taking more.
typedef struct {
    Str pattern, path;
    bool open;
} Retreat;

// Only the latest `*` and the latest `**` ever need to take more, so nothing is exponential.
bool glob_matches(Str pattern, Str path) {
    Retreat star = {0}, deep = {0};
    const char *start = pattern.ptr;
    for (;;) {
        const char *here = pattern.ptr;
        if (take(&pattern, '*')) {
            bool spans = false;
            while (take(&pattern, '*'))
                spans = here == start || here[-1] == '/';
            if (spans && !pattern.len)
                return true;
            spans = spans && take(&pattern, '/');
            star = (Retreat){pattern, path, !spans};
            if (spans)
                deep = (Retreat){pattern, path, true};
        } else if (!pattern.len && !path.len) {
            return true;
        } else if (path.len && take_one(&pattern, path.ptr[0])) {
            star.open &= path.ptr[0] != '/';
            path = str_from(path, 1);
        } else if (star.open && star.path.len && star.path.ptr[0] != '/') {
            pattern = star.pattern;
            path = star.path = str_from(star.path, 1);
        } else {
            str_cut(&deep.path, '/');
            if (!deep.path.len)
                return false;
            pattern = deep.pattern;
            path = deep.path;
            star.open = false;
        }
    }
}

Globs *globs_new(Arena *arena, const Globs *outer, size_t base) {
    Globs *globs = NEW(arena, Globs);
    *globs = (Globs){.outer = outer, .base = base};
    return globs;
}

static bool has_wildcard(Str pattern) {
    for (size_t at = 0; at < pattern.len; at++) {
        if (strchr("*?[\\", pattern.ptr[at]))
            return true;
    }
    return false;
}

static uint64_t bit_of(char byte) {
    return (uint64_t)1 << (unsigned char)byte % 64;
}

static uint64_t bytes_in(Str text) {
    uint64_t bits = 0;
    for (size_t at = 0; at < text.len; at++)
        bits |= bit_of(text.ptr[at]);
    return bits;
}

// A slash is not among them, since `**/` may stand for nothing.
static uint64_t bytes_needed(Str pattern) {
    uint64_t bits = 0;
    while (pattern.len) {
        bits |= strchr("*?[\\/", pattern.ptr[0]) ? 0 : bit_of(pattern.ptr[0]);
        if (take(&pattern, '['))
            take_set(&pattern, 0);
        else
            take_literal(&pattern);
    }
    return bits;
}

static void add_plain(Arena *arena, Globs *globs, Glob glob) {
    Glob *kept = NEW(arena, Glob);
    *kept = glob;
    Table *tables = globs->plain[glob.anchored];
    *table_slot(arena, &tables[true], glob.pattern) = kept;
    if (!glob.only_folder)
        *table_slot(arena, &tables[false], glob.pattern) = kept;
}

void globs_add(Arena *arena, Globs *globs, Str pattern) {
    Glob glob = {.negated = take(&pattern, '!')};
    glob.only_folder = str_ends(pattern, STR("/"));
    pattern.len -= glob.only_folder;
    glob.anchored = str_contains(pattern, STR("/"));
    take(&pattern, '/');
    if (!pattern.len)
        return;
    glob.pattern = pattern;
    glob.rank = ++globs->count;
    glob.needs = bytes_needed(pattern);
    if (has_wildcard(pattern))
        PUSH(arena, &globs->wild, glob);
    else
        add_plain(arena, globs, glob);
}

// Spaces at the end of a line count only after a backslash.
static Str without_trailing_spaces(Str line) {
    size_t end = 0;
    for (size_t at = 0; at < line.len; at++) {
        bool quoted = line.ptr[at] == '\\' && at + 1 < line.len;
        at += quoted;
        if (quoted || line.ptr[at] != ' ')
            end = at + 1;
    }
    return str_slice(line, 0, end);
}

bool globs_add_lines(Arena *arena, Globs *globs, Str text) {
    bool complete = true;
    while (text.len) {
        Str line = str_cut(&text, '\n');
        line.len -= str_ends(line, STR("\r"));
        if (str_starts(line, STR("#")))
            continue;
        if (line.len > GLOB_LENGTH_LIMIT)
            complete = false;
        else
            globs_add(arena, globs, without_trailing_spaces(line));
    }
    return complete;
}

static const Glob *last_plain_match(const Globs *globs, const GlobSubject *subject, Str below) {
    const Glob *by_name = table_get(&globs->plain[false][subject->is_folder], subject->name);
    const Glob *by_path = table_get(&globs->plain[true][subject->is_folder], below);
    return by_name && (!by_path || by_name->rank > by_path->rank) ? by_name : by_path;
}

bool globs_match(const Globs *globs, const GlobSubject *subject) {
    if (!globs)
        return false;
    Str below = str_from(subject->path, globs->base ? globs->base : subject->root);
    const Glob *plain = last_plain_match(globs, subject, below);
    bool matched = plain ? !plain->negated : globs_match(globs->outer, subject);
    uint64_t held[2] = {0}; // by the name, and by the path
    for (size_t i = 0; i < globs->wild.len; i++) {
        const Glob *glob = &globs->wild.items[i];
        // Only a glob that would change the answer is worth matching.
        if (glob->negated != matched || (glob->only_folder && !subject->is_folder) ||
            (plain && plain->rank > glob->rank))
            continue;
        Str text = glob->anchored ? below : subject->name;
        if (!held[glob->anchored])
            held[glob->anchored] = bytes_in(text);
        matched ^= !(glob->needs & ~held[glob->anchored]) && glob_matches(glob->pattern, text);
    }
    return matched;
}
