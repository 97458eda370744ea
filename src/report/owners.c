#include "report/owners.h"

#include "base/buffer.h"
#include "base/table.h"
#include "settings/glob.h"

#include <ctype.h>

typedef struct {
    Str globs[2]; // for glob_matches; the second may be empty
    StrList owners;
    bool excludes;
} Entry;

// GitHub has one. In each, the last entry that matches decides.
typedef VEC(Entry) OwnerSection;

struct CodeOwners {
    VEC(OwnerSection *) sections;
};

typedef struct {
    Arena *arena;
    CodeOwners *file;
    Table sections, spellings; // by name in lower case
    OwnerSection *section;
    StrList defaults; // of the last heading
} Reader;

static Str lower_case(Arena *arena, Str text) {
    Buffer lower = {.arena = arena};
    for (size_t at = 0; at < text.len; at++)
        buffer_add_byte(&lower, (char)tolower((unsigned char)text.ptr[at]));
    return buffer_str(&lower);
}

// A backslash keeps a blank in its word.
static Str take_word(Str *line) {
    size_t end = 0;
    while (end < line->len && line->ptr[end] != ' ' && line->ptr[end] != '\t')
        end += line->ptr[end] == '\\' && end + 1 < line->len ? 2 : 1;
    Str word = str_slice(*line, 0, end);
    *line = str_trim(str_from(*line, end));
    return word;
}

// `@user`, `@org/team`, `@@role` or an address.
static bool is_owner(Str word) {
    return word.len > 1 && memchr(word.ptr, '@', word.len) && !str_ends(word, STR("@"));
}

static void add_owner(Reader *reader, StrList *owners, Str word) {
    Str *first = table_obtain(reader->arena, &reader->spellings, lower_case(reader->arena, word),
                              sizeof word);
    if (!first->len)
        *first = word;
    PUSH(reader->arena, owners, *first);
}

static void enter_section(Reader *reader, Str name) {
    void **slot = table_slot(reader->arena, &reader->sections, lower_case(reader->arena, name));
    if (!*slot) {
        *slot = NEW(reader->arena, OwnerSection);
        PUSH(reader->arena, &reader->file->sections, *slot);
    }
    reader->section = *slot;
}

// As in gitignore(5), a match of a folder takes in all below it, but for a last name that is `*`.
static void read_github_line(Reader *reader, Str line) {
    Str pattern = take_word(&line);
    if (pattern.ptr[0] == '!' || str_starts(pattern, STR("\\#")))
        return;
    for (size_t at = 0; at < pattern.len; at += pattern.ptr[at] == '\\' ? 2 : 1)
        if (pattern.ptr[at] == '[')
            return;
    Entry entry = {0};
    while (line.len && line.ptr[0] != '#') {
        Str word = take_word(&line);
        if (!is_owner(word))
            return;
        add_owner(reader, &entry.owners, word);
    }
    bool only_folder = str_ends(pattern, STR("/"));
    pattern.len -= only_folder;
    bool anchored = str_contains(pattern, STR("/"));
    bool shallow = str_ends(pattern, STR("/*"));
    str_take(&pattern, STR("/"));
    Str glob = CONCAT(reader->arena, anchored ? STR("") : STR("**/"), pattern);
    Str below = CONCAT(reader->arena, glob, STR("/**"));
    if (pattern.len) {
        entry.globs[0] = only_folder ? below : glob;
        entry.globs[1] = only_folder || shallow ? (Str){0} : below;
        PUSH(reader->arena, reader->section, entry);
    }
}

// There are no comments after the start of a line, and words that name nobody are passed over.
static StrList read_gitlab_owners(Reader *reader, Str line) {
    StrList owners = {0};
    while (line.len) {
        Str word = take_word(&line);
        if (is_owner(word))
            add_owner(reader, &owners, word);
    }
    return owners;
}

// `^[name][2] owners`: leaves the owners in `*line`, and returns the name, or nothing.
static Str take_heading(Str *line) {
    Str rest = *line;
    str_take(&rest, STR("^"));
    if (!str_take(&rest, STR("[")) || !str_contains(rest, STR("]")))
        return (Str){0};
    Str name = str_cut(&rest, ']');
    if (str_take(&rest, STR("[")))
        str_cut(&rest, ']');
    if (!name.len || (rest.len && rest.ptr[0] != ' ' && rest.ptr[0] != '\t'))
        return (Str){0};
    *line = str_trim(rest);
    return name;
}

// A path matches at any depth unless it starts with a slash, and a folder only if it ends in one.
static void read_gitlab_line(Reader *reader, Str line) {
    Str heading = take_heading(&line);
    if (heading.len) {
        enter_section(reader, heading);
        reader->defaults = read_gitlab_owners(reader, line);
        return;
    }
    Str pattern = take_word(&line);
    Entry entry = {.excludes = str_take(&pattern, STR("!")),
                   .owners = read_gitlab_owners(reader, line)};
    if (!entry.owners.len)
        entry.owners = reader->defaults;
    Str below = str_ends(pattern, STR("/")) ? STR("**") : STR("");
    Str above = str_take(&pattern, STR("/")) ? STR("") : STR("**/");
    entry.globs[0] = CONCAT(reader->arena, above, pattern, below);
    PUSH(reader->arena, reader->section, entry);
}

bool owners_need_gitlab(Str text) {
    while (text.len) {
        Str line = str_trim(str_cut_line(&text));
        if (str_starts(line, STR("!")) || take_heading(&line).len)
            return true;
    }
    return false;
}

const CodeOwners *owners_parse(Arena *arena, CodeHost host, Str text) {
    Reader reader = {.arena = arena, .file = NEW(arena, CodeOwners)};
    enter_section(&reader, STR("codeowners"));
    while (text.len) {
        Str line = str_trim(str_cut_line(&text));
        if (line.len && line.ptr[0] != '#')
            (host == HOST_GITHUB ? read_github_line : read_gitlab_line)(&reader, line);
    }
    return reader.file;
}

// An exclusion holds wherever it stands in its section.
static StrList owners_in(const OwnerSection *section, Str path) {
    StrList owners = {0};
    EACH (entry, *section) {
        if (!glob_matches(entry->globs[0], path) &&
            !(entry->globs[1].len && glob_matches(entry->globs[1], path)))
            continue;
        if (entry->excludes)
            return (StrList){0};
        owners = entry->owners;
    }
    return owners;
}

StrList owners_of(Arena *arena, const CodeOwners *owners, Str path) {
    StrList all = {0};
    Table seen = {0};
    EACH (section, owners->sections) {
        StrList some = owners_in(*section, path);
        EACH (owner, some)
            if (table_add(arena, &seen, *owner))
                PUSH(arena, &all, *owner);
    }
    return all;
}
