#include "report/diff.h"

#include "base/buffer.h"
#include "base/sort.h"

// What the lines before a file's first hunk have said.
typedef struct {
    bool git, unprefixed;
    Str old_path, moved_to;
} Header;

typedef struct {
    Arena *arena;
    Diff *diff;
    Str rest;
    size_t line_number;
    Header header;
    FileChanges *file; // the one that hunks belong to
    VEC(FileChanges *) files;
    bool named_a_file;
} Reader;

static Str next_line(Reader *reader) {
    reader->line_number++;
    Str line = str_cut(&reader->rest, '\n');
    return str_ends(line, STR("\r")) ? str_slice(line, 0, line.len - 1) : line;
}

static bool take_number(Str *text, unsigned base, size_t most_digits, uint32_t *number) {
    size_t len = 0;
    for (*number = 0; len < text->len && len < most_digits; len++) {
        unsigned digit = (unsigned char)text->ptr[len] - (unsigned)'0';
        if (digit >= base)
            break;
        *number = *number * base + digit;
    }
    *text = str_from(*text, len);
    return len > 0;
}

// The byte that a C escape stands for, given the text after its backslash.
static char take_escape(Str *text) {
    static const char letters[] = "abtnvfr"; // in the order of their codes
    uint32_t code = 0;
    if (!text->len || take_number(text, 8, 3, &code))
        return (char)code;
    char byte = text->ptr[0];
    *text = str_from(*text, 1);
    const char *letter = byte ? strchr(letters, byte) : NULL;
    return (char)(letter ? '\a' + (letter - letters) : byte);
}

// A path is in C quotes, or runs to the tab before its time stamp.
static Str read_path(Arena *arena, Str text) {
    if (!str_take(&text, STR("\"")))
        return str_cut(&text, '\t');
    Buffer path = {.arena = arena};
    while (text.len && !str_take(&text, STR("\""))) {
        char byte = text.ptr[0];
        text = str_from(text, 1);
        buffer_add_byte(&path, (char)(byte == '\\' ? take_escape(&text) : byte));
    }
    return buffer_str(&path);
}

static Str first_step(Str path) {
    return str_cut(&path, '/');
}

static Str after_first_step(Str path) {
    str_cut(&path, '/');
    return path;
}

static void name_file(Reader *reader, Str name) {
    str_take(&name, STR("./"));
    if (!name.len)
        return;
    void **slot = table_slot(reader->arena, &reader->diff->by_name, name);
    *slot = reader->file;
}

// Git's prefixes can be set to anything, but differ from each other if they are there at all.
// Other tools say nothing of theirs, so the file gets both of the names that it may have.
static void open_file(Reader *reader, Str path) {
    const Header *header = &reader->header;
    Str name = header->moved_to.len                 ? header->moved_to
               : header->git && !header->unprefixed ? after_first_step(path)
                                                    : path;
    reader->file = table_get(&reader->diff->by_name, name);
    if (!reader->file) {
        reader->file = NEW(reader->arena, FileChanges);
        PUSH(reader->arena, &reader->files, reader->file);
    }
    name_file(reader, name);
    if (!header->git && !str_eq(first_step(header->old_path), first_step(path)))
        name_file(reader, after_first_step(path));
    reader->named_a_file = true;
}

static void open_whole_file(Reader *reader, Str path) {
    open_file(reader, path);
    reader->file->everywhere = true;
}

static void read_git_header(Reader *reader, Str paths) {
    size_t half = paths.len / 2;
    bool unprefixed = str_eq(str_slice(paths, 0, half), str_from(paths, half + 1));
    reader->header = (Header){.git = true, .unprefixed = unprefixed};
    reader->file = NULL;
    reader->named_a_file = true;
}

// "OLD and NEW differ": how a diff shows source files in UTF-16, or marked `-diff`.
static void read_binary_notice(Reader *reader, Str text) {
    Str paths = str_before_last(text, ' ');
    while (paths.len && !str_take(&paths, STR(" and ")))
        paths = str_from(paths, 1);
    open_whole_file(reader, read_path(reader->arena, paths));
}

static void add_change(Reader *reader, uint64_t place, size_t indent) {
    FileChanges *file = reader->file;
    Change *last = file->list.len ? &file->list.items[file->list.len - 1] : NULL;
    if (!last || last->place != place)
        PUSH(reader->arena, &file->list, (Change){place, indent});
    else if (!last->indent)
        last->indent = indent;
}

typedef struct {
    uint32_t start, count;
} Range;

static bool take_range(Str *text, const char *sign, Range *range) {
    const size_t most_digits = 9; // always fit in 32 bits
    range->count = 1;
    return str_take(text, str_of(sign)) && take_number(text, 10, most_digits, &range->start) &&
           (!str_take(text, STR(",")) || take_number(text, 10, most_digits, &range->count));
}

// The readers of hunks and lines return what is wrong, or NULL.
static const char *read_hunk(Reader *reader, Str ranges) {
    Range old, new;
    if (!take_range(&ranges, " -", &old) || !take_range(&ranges, " +", &new) ||
        !str_take(&ranges, STR(" @@")))
        return "damaged hunk header";
    if (!reader->file)
        return "a hunk with no file name before it";
    // An empty range names the line before it.
    uint64_t line_above = new.start &&new.count ? new.start - 1 : new.start;
    while (old.count || new.count) {
        if (!reader->rest.len)
            return "the diff ends inside a hunk";
        Str line = next_line(reader);
        if (old.count && str_take(&line, STR("-"))) {
            old.count--;
            add_change(reader, 2 * line_above + 1, str_trim(line).len ? indent_of(line) : 0);
        } else if (new.count && str_take(&line, STR("+"))) {
            new.count--;
            add_change(reader, 2 * ++line_above, 0);
        } else if (old.count && new.count && (!line.len || str_take(&line, STR(" ")))) {
            old.count--;
            new.count--;
            line_above++;
        } else if (!str_take(&line, STR("\\"))) {
            return "this line does not fit its hunk";
        }
    }
    return NULL;
}

// Any other line, such as one of a commit message, is passed over.
static const char *read_line(Reader *reader, Str line) {
    Header *header = &reader->header;
    if (str_take(&line, STR("@@@")))
        return "a combined diff of a merge cannot be read; compare with one parent";
    if (str_starts(line, STR("@@ -")))
        return read_hunk(reader, str_from(line, 2));
    if (str_take(&line, STR("diff --git "))) {
        read_git_header(reader, line);
    } else if (str_take(&line, STR("rename to "))) {
        header->moved_to = read_path(reader->arena, line);
    } else if (str_take(&line, STR("copy to "))) {
        header->moved_to = read_path(reader->arena, line);
        open_whole_file(reader, header->moved_to);
    } else if (str_take(&line, STR("Binary files "))) {
        read_binary_notice(reader, line);
    } else if (str_take(&line, STR("--- "))) {
        header->old_path = read_path(reader->arena, line);
    } else if (header->old_path.len && str_take(&line, STR("+++ "))) {
        open_file(reader, read_path(reader->arena, line));
        *header = (Header){0};
    }
    return NULL;
}

static int compare_changes(const void *a, const void *b) {
    const Change *first = a, *second = b;
    return compare_numbers(first->place, second->place);
}

Str diff_parse(Arena *arena, Diff *diff, Str source, Str text) {
    Reader reader = {.arena = arena, .diff = diff, .rest = text};
    const char *fault = NULL;
    while (reader.rest.len && !fault)
        fault = read_line(&reader, next_line(&reader));
    if (!fault && !reader.named_a_file && str_trim(text).len) {
        reader.line_number = 1;
        fault = "not a unified diff, as `git diff --no-color` or `diff -u` prints";
    }
    if (fault)
        return str_format(arena, "%.*s:%zu: %s", STR_ARG(source), reader.line_number, fault);
    EACH (file, reader.files)
        SORT((*file)->list, compare_changes);
    return (Str){0};
}

const FileChanges *diff_file(const Diff *diff, Str name) {
    return table_get(&diff->by_name, name);
}
