// A snippet as tokens and an outline, for the tests of what is built on those.
#ifndef TESTS_PARSED_H
#define TESTS_PARSED_H

#include "outline/outline.h"

typedef struct {
    const Language *language;
    const Tokens *tokens;
    const Node *root;
} Parsed;

// `path` only gives the language.
static inline Parsed parse_snippet(Arena *arena, const char *path, const char *source) {
    const FileType *type = file_type_of_path(str_of(path));
    size_t len = strlen(source);
    Str text = {memcpy(NEW_ARRAY(arena, char, len + TEXT_PADDING), source, len), len};
    Lexed *lexed = NEW(arena, Lexed);
    *lexed = lex_file(arena, type, text);
    return (Parsed){file_type_language(type), &lexed->tokens,
                    outline_build(arena, type, &lexed->tokens).root};
}

static inline const Node *node_around(const Node *node, uint32_t token) {
    EACH_CHILD (child, node)
        if (span_holds(child->span, token))
            return node_around(child, token);
    return node;
}

#endif
