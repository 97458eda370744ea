#include "cli/lists.h"

#include "base/sort.h"
#include "base/table.h"
#include "report/escape.h"

#include <strings.h>

static void print_line(Arena *arena, FILE *out, Str text, bool null) {
    Str line = null ? text : terminal_safe(arena, text);
    fwrite(line.ptr, 1, line.len, out);
    fputc(null ? '\0' : '\n', out);
}

static int by_bytes(const void *a, const void *b) {
    return str_compare(*(const Str *)a, *(const Str *)b);
}

void print_files(Arena *arena, FILE *out, Repositories repositories, bool null) {
    StrList paths = {0};
    EACH (repository, repositories) {
        EACH (file, (*repository)->files) {
            if ((*file)->reported)
                PUSH(arena, &paths, (*file)->path);
        }
    }
    SORT(paths, by_bytes);
    EACH (path, paths)
        print_line(arena, out, null ? *path : path_for_line_start(arena, *path), null);
}

void print_skips(Arena *arena, FILE *out, Skips skips, bool null) {
    EACH (skip, skips) {
        fprintf(out, "%s\t", skip_reason_name(skip->reason));
        print_line(arena, out, skip->path, null);
    }
}

static void add_sections(Arena *arena, Sections *sections, Table *seen, const Patterns *patterns) {
    for (size_t i = 0; i < patterns_section_count(patterns); i++) {
        const Section *section = patterns_section(patterns, i);
        if (table_add(arena, seen, section_describe(arena, section)))
            PUSH(arena, sections, section);
    }
}

Sections loaded_sections(Arena *arena, Repositories repositories, const Patterns *base) {
    Sections sections = {0};
    Table seen = {0};
    bool uses_base = !repositories.len;
    EACH (repository, repositories) {
        if ((*repository)->patterns == base)
            uses_base = true;
        else
            add_sections(arena, &sections, &seen, (*repository)->patterns);
    }
    if (uses_base)
        add_sections(arena, &sections, &seen, base);
    return sections;
}

void print_sections(Arena *arena, FILE *out, Sections sections) {
    EACH (section, sections)
        print_line(arena, out, section_describe(arena, *section), false);
}

Str print_named(Arena *arena, FILE *out, Sections sections, const char *name) {
    bool found = false;
    EACH (section, sections) {
        if (strcasecmp((*section)->name.ptr, name) != 0)
            continue;
        fputs(found ? "\n" : "", out);
        found = true;
        StrList lines = section_lines(arena, *section);
        EACH (line, lines)
            print_line(arena, out, *line, false);
    }
    return found ? (Str){0}
                 : str_format(arena, "no pattern is called '%s'; see --list-patterns", name);
}
