#include "report/diff.h"

#include "base/buffer.h"
#include "base/sort.h"
#include "report/diff_paths.h"
#include "report/ignores.h"

// What the lines before a file's first hunk have said.
typedef struct {
    bool git;
    Str name; // that git gives the new file
    Str old_path, moved_from;
} Header;

typedef struct {
    Arena *arena;
    Diff *diff;
    Str rest;
    size_t line_number;
    Header header;
    FileChanges *file; // the one that hunks belong to
    VEC(FileChanges *) files;
    Str submodule; // the last whose commits were summed up
    bool named_a_file;
} Reader;

static Str next_line(Reader *reader) {
    reader->line_number++;
    Str line = str_cut(&reader->rest, '\n');
    return str_ends(line, STR("\r")) ? str_slice(line, 0, line.len - 1) : line;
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

static FileChanges *changes_named(Reader *reader, Str name) {
    str_take(&name, STR("./"));
    reader->file = table_get(&reader->diff->by_name, name);
    if (!reader->file) {
        reader->file = NEW(reader->arena, FileChanges);
        PUSH(reader->arena, &reader->files, reader->file);
    }
    name_file(reader, name);
    reader->named_a_file = true;
    return reader->file;
}

// Tools other than git say nothing of their prefixes, so the file gets both of the names that it
// may have.
static void open_file(Reader *reader, Str path) {
    const Header *header = &reader->header;
    // With --submodule=diff, the files of a submodule follow its summary and say more.
    if (reader->submodule.len && str_starts(header->name, reader->submodule))
        changes_named(reader, str_before_last(reader->submodule, '/'))->everywhere = false;
    FileChanges *file = changes_named(reader, header->git ? header->name : path);
    if (!header->git && !str_eq(first_step(header->old_path), first_step(path)))
        name_file(reader, after_first_step(path));
    // In a series of commits, only the last one's line numbers are those of the file.
    file->everywhere |= file->list.len > 0;
}

static void open_whole_file(Reader *reader, Str path) {
    open_file(reader, path);
    reader->file->everywhere = true;
}

static void read_git_header(Reader *reader, Str paths) {
    reader->header = (Header){.git = true, .name = name_in_git_header(reader->arena, paths)};
    reader->file = NULL;
    reader->named_a_file = true;
}

// "OLD and NEW differ": how a diff shows source files in UTF-16, or marked `-diff`.
static void read_binary_notice(Reader *reader, Str text) {
    Str paths = str_before_last(text, ' ');
    while (paths.len && !str_take(&paths, STR(" and ")))
        paths = str_from(paths, 1);
    open_whole_file(reader, read_diff_path(reader->arena, paths));
    reader->header = (Header){0};
}

// "FOLDER: NAME": how `diff -r` shows a new file or folder.
static void read_lone_notice(Reader *reader, Str text) {
    Str folder = str_cut(&text, ':');
    folder.len -= str_ends(folder, STR("/"));
    reader->header = (Header){0};
    if (str_take(&text, STR(" ")))
        open_whole_file(reader, CONCAT(reader->arena, folder, STR("/"), text));
}

// "PATH OLD..NEW:", or "PATH contains modified content": how git's diff.submodule shows one.
static void read_submodule_summary(Reader *reader, Str text) {
    if (str_ends(text, STR(")")) || str_ends(text, STR("):")))
        text = str_trim(str_before_last(text, '('));
    bool is_dirty = str_ends(text, STR(" content"));
    if (!is_dirty && !str_contains(str_after_last(text, ' '), STR("..")))
        return;
    for (int words = is_dirty ? 3 : 1; words > 0; words--)
        text = str_before_last(text, ' ');
    changes_named(reader, text)->everywhere = true;
    reader->submodule = CONCAT(reader->arena, text, STR("/"));
}

static Change *add_change(Reader *reader, uint64_t place) {
    FileChanges *file = reader->file;
    if (!file->list.len || file->list.items[file->list.len - 1].place != place)
        PUSH(reader->arena, &file->list, (Change){.place = place});
    return &file->list.items[file->list.len - 1];
}

static void add_deletion(Reader *reader, uint64_t place, Str line) {
    Change *change = add_change(reader, place);
    IgnoreReach reach = ignore_reach_of(line);
    if (!change->indent && str_trim(line).len)
        change->indent = indent_of(line);
    change->lost_ignore |= reach == IGNORES_LINES;
    reader->file->everywhere |= reach == IGNORES_FILE;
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
    uint64_t line_above = new.start - (new.start > 0 && new.count > 0);
    size_t changes_before = reader->file->list.len;
    while (old.count || new.count) {
        if (!reader->rest.len)
            return "the diff ends inside a hunk";
        Str line = next_line(reader);
        if (old.count && str_take(&line, STR("-"))) {
            old.count--;
            add_deletion(reader, 2 * line_above + 1, line);
        } else if (new.count && str_take(&line, STR("+"))) {
            new.count--;
            add_change(reader, 2 * ++line_above);
            reader->file->everywhere |= str_starts(line, STR("Subproject commit "));
        } else if (old.count && new.count && (!line.len || str_take(&line, STR(" ")))) {
            old.count--;
            new.count--;
            line_above++;
        } else if (!str_take(&line, STR("\\"))) {
            return "this line does not fit its hunk";
        }
    }
    bool shows_lines = reader->file->list.len > changes_before;
    return shows_lines ? NULL : "a hunk with no added or deleted line; a word diff cannot be read";
}

static const char *read_new_path(Reader *reader, Str text) {
    if (reader->header.git && !reader->header.name.len)
        return "the prefixes of the paths must end in a slash";
    open_file(reader, read_diff_path(reader->arena, text));
    reader->header = (Header){0};
    return NULL;
}

// Any other line, such as one of a commit message, is passed over.
static const char *read_line(Reader *reader, Str line) {
    Header *header = &reader->header;
    if (str_starts(line, STR("@@@")) || str_starts(line, STR("diff --cc ")) ||
        str_starts(line, STR("diff --combined ")) || str_starts(line, STR("* Unmerged path ")))
        return "a combined diff of a merge cannot be read; compare with one parent";
    if (str_starts(line, STR("@@ -")))
        return read_hunk(reader, str_from(line, 2));
    if (header->old_path.len && str_take(&line, STR("+++ ")))
        return read_new_path(reader, line);
    if (str_take(&line, STR("diff --git "))) {
        read_git_header(reader, line);
    } else if (str_take(&line, STR("rename from "))) {
        header->moved_from = read_diff_path(reader->arena, line);
    } else if (str_take(&line, STR("rename to "))) {
        header->name = read_diff_path(reader->arena, line);
        changes_named(reader, header->name)->moved_from = header->moved_from;
    } else if (str_take(&line, STR("copy to "))) {
        header->name = read_diff_path(reader->arena, line);
        open_whole_file(reader, header->name);
    } else if (header->git && str_eq(line, STR("GIT binary patch"))) {
        open_whole_file(reader, header->name);
    } else if (str_take(&line, STR("Binary files ")) ||
               (str_ends(line, STR(" differ")) && str_take(&line, STR("Files ")))) {
        read_binary_notice(reader, line);
    } else if (!header->git && str_take(&line, STR("Only in "))) {
        read_lone_notice(reader, line);
    } else if (str_take(&line, STR("Submodule "))) {
        read_submodule_summary(reader, line);
    } else if (str_take(&line, STR("--- "))) {
        header->old_path = read_diff_path(reader->arena, line);
    }
    return NULL;
}

// Without the sequences that `--color=always` adds.
static Str without_colors(Arena *arena, Str text) {
    if (!str_contains(text, STR("\x1b[")))
        return text;
    Buffer plain = {.arena = arena};
    while (text.len) {
        buffer_add(&plain, str_cut(&text, '\x1b'));
        size_t end = 1;
        while (end < text.len && text.ptr[end] && strchr("0123456789;:", text.ptr[end]))
            end++;
        if (end < text.len && text.ptr[0] == '[' && text.ptr[end] == 'm')
            text = str_from(text, end + 1);
    }
    return buffer_str(&plain);
}

static int compare_changes(const void *a, const void *b) {
    const Change *first = a, *second = b;
    return compare_numbers(first->place, second->place);
}

Str diff_parse(Arena *arena, Diff *diff, Str source, Str text) {
    Reader reader = {.arena = arena, .diff = diff, .rest = without_colors(arena, text)};
    const char *fault = NULL;
    while (reader.rest.len && !fault)
        fault = read_line(&reader, next_line(&reader));
    if (!fault && !reader.named_a_file && str_trim(text).len) {
        reader.line_number = 1;
        fault = "not a unified diff, as `git diff` or `diff -u` prints";
    }
    if (fault)
        return str_format(arena, "%.*s:%zu: %s", STR_ARG(source), reader.line_number, fault);
    EACH (file, reader.files)
        SORT((*file)->list, compare_changes);
    return (Str){0};
}

const FileChanges *diff_file(const Diff *diff, Str name) {
    for (Str folder = str_before_last(name, '/'); folder.len;
         folder = str_before_last(folder, '/')) {
        const FileChanges *changes = table_get(&diff->by_name, folder);
        if (changes && changes->everywhere)
            return changes;
    }
    return table_get(&diff->by_name, name);
}

void diff_add_whole(Arena *arena, Diff *diff, Str name) {
    FileChanges *changes = table_obtain(arena, &diff->by_name, name, sizeof *changes);
    changes->everywhere = true;
}
