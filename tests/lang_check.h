// Checks of what a piece of source gives, written as tests/dump.h prints it on one line.
#ifndef TESTS_LANG_CHECK_H
#define TESTS_LANG_CHECK_H

#include "check.h"
#include "dump.h"

typedef enum { VIEW_TOKENS, VIEW_OUTLINE, VIEW_IMPORTS } View;

// Ends in " (unbalanced)" if a bracket had to be added or dropped.
static inline Str view_of(Arena *arena, View view, const char *extension, Str source) {
    const FileType *type = file_type_named(str_of(extension));
    Lexed lexed = lex_file(arena, type, padded_copy(arena, source));
    Outline outline = outline_build(arena, type, &lexed.tokens);
    Dump dump = {.out = {.arena = arena}, .tokens = &lexed.tokens, .one_line = true};
    if (view == VIEW_TOKENS)
        dump_span(&dump, (Span){1, (uint32_t)lexed.tokens.len}, NULL);
    else if (view == VIEW_OUTLINE)
        dump_children(&dump, outline.root, 0);
    else
        dump_imports(&dump, &outline);
    if (!lexed.tokens.balanced)
        buffer_add(&dump.out, STR(" (unbalanced)"));
    return buffer_str(&dump.out);
}

static inline void check_view_at(const char *file, int line, View view, const char *extension,
                                 const char *source, const char *wanted) {
    Arena arena = {0};
    check_text_at(file, line, view_of(&arena, view, extension, str_of(source)), wanted);
    arena_free(&arena);
}

// Each takes an extension, the source and what is wanted.
#define CHECK_TOKENS(...) check_view_at(__FILE__, __LINE__, VIEW_TOKENS, __VA_ARGS__)
#define CHECK_OUTLINE(...) check_view_at(__FILE__, __LINE__, VIEW_OUTLINE, __VA_ARGS__)
#define CHECK_IMPORTS(...) check_view_at(__FILE__, __LINE__, VIEW_IMPORTS, __VA_ARGS__)

#endif
