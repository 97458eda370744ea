#include "code/expression.h"
#include "analysis.h"
#include "fuzz.h"

static void check_tree(const Tokens *tokens, const Expr *expr, unsigned depth) {
    if (!expr)
        return;
    require(depth <= MAX_NESTING);
    require(expr->span.first <= expr->span.end && expr->span.end <= tokens->len + 1);
    require(expr->token <= tokens->len);
    require(expr->kind != EXPR_NODE || expr->node);
    check_tree(tokens, expr->left, depth + 1);
    check_tree(tokens, expr->right, depth + 1);
    EACH_ITEM (item, expr)
        check_tree(tokens, item, depth + 1);
}

static void read_node(Arena *arena, const Outline *outline, const Node *node) {
    const Span spans[] = {node->head, node->target, node->value, node->type, node->decorators};
    for (size_t i = 0; i < COUNT_OF(spans); i++) {
        const Expr *expr = expression_of(arena, outline->tokens, outline->language, node, spans[i]);
        require(!expr || !span_empty(spans[i]));
        check_tree(outline->tokens, expr, 1);
    }
    EACH_CHILD (child, node)
        read_node(arena, outline, child);
}

// Every expression of the input is read, in each language, and not only those near a paid call.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str text = {padded_copy(fuzz_text(data, size)), size};
    Arena arena = {0};
    for (LanguageId id = 0; id < LANGUAGE_COUNT; id++) {
        const FileType *type = file_type_named(str_of(language_of(id)->name));
        Lexed lexed = lex_file(&arena, type, text);
        Outline outline = {.too_deep = true};
        if (!lexed.tokens.too_deep)
            outline = outline_build(&arena, type, &lexed.tokens);
        if (!outline.too_deep)
            read_node(&arena, &outline, outline.root);
        arena_reset(&arena);
    }
    arena_free(&arena);
    free((void *)text.ptr);
    return 0;
}
