// Prints each name in a file, for tests/extra/rename. The columns are its offset, its length, what
// it defines there, how it stands, and what owns it: its receiver, or the callee whose key it is.
#include "outline/outline.h"
#include "read_file.h"

typedef struct {
    const Tokens *tokens;
    const char **defines; // for each token, or NULL
} Names;

static TokenKind kind_at(const Names *names, uint32_t index) {
    return names->tokens->items[index].kind;
}

// Marks what `target` assigns, but for the parts of a path such as `a.b[c]`.
static void mark_targets(Names *names, Span target, const char *what) {
    for (uint32_t index = target.first; index < target.end; index++) {
        TokenKind before = kind_at(names, index - 1), after = kind_at(names, index + 1);
        if (kind_at(names, index) != TOKEN_NAME || after == TOKEN_DOT)
            continue;
        if (token_opens(after) && index + 1 < target.end) {
            if (after == TOKEN_OPEN_SQUARE)
                index = names->tokens->items[index + 1].mate;
        } else if (before != TOKEN_DOT) {
            names->defines[index] = after == TOKEN_COLON && index + 1 < target.end ? NULL : what;
        } else if (kind_at(names, index - 2) == TOKEN_SELF) {
            names->defines[index] = "member";
        }
    }
}

static void mark_assigned(Names *names, Span clause) {
    for (uint32_t index = clause.first; index < clause.end; index++)
        if (kind_at(names, index + 1) == TOKEN_ASSIGN)
            mark_targets(names, (Span){index, index + 1}, "variable");
}

static void mark_loop_variables(Names *names, const Node *loop) {
    if (loop->loop == LOOP_WHILE) {
        mark_assigned(names, loop->value);
        mark_assigned(names, loop->target);
    } else {
        mark_targets(names, loop->target, "variable");
    }
}

static const char *parameter_kind(const Node *node) {
    if (node->flags & NODE_RECEIVER)
        return "receiver";
    if (node->flags & NODE_FIELD)
        return "member";
    return node->flags & NODE_NAMED_ONLY ? "option" : "parameter";
}

static void mark_definitions(Names *names, const Node *node) {
    bool in_class = node->parent && node->parent->kind == NODE_CLASS;
    bool at_top = node->parent && !node->parent->parent;
    const char *named = NULL;
    if (node->kind == NODE_FUNCTION && !node->embedded)
        named =
            in_class || (node->child && node->child->flags & NODE_RECEIVER) ? "method" : "function";
    else if (node->kind == NODE_CLASS && !(node->flags & NODE_EXTENDS))
        named = "class";
    else if (node->kind == NODE_PARAMETER)
        named = parameter_kind(node);
    else if (node->kind == NODE_CATCH)
        named = "variable";
    else if (node->kind == NODE_LOOP)
        mark_loop_variables(names, node);
    else if (node->kind == NODE_STATEMENT &&
             (node->op == TOKEN_ASSIGN || node->flags & NODE_DECLARES))
        mark_targets(names, node->target, in_class ? "member" : at_top ? "global" : "variable");
    if (named && node->name)
        names->defines[node->name] = named;
    EACH_CHILD (child, node)
        mark_definitions(names, child);
}

// The bracket that is open at `index`, or 0.
static uint32_t enclosing(const Names *names, uint32_t index) {
    while (--index > 0 && !token_opens(kind_at(names, index)))
        if (token_closes(kind_at(names, index)))
            index = names->tokens->items[index].mate;
    return index;
}

// The name before the bracket `open`, or before the call of which that is an argument.
static uint32_t callee_of(const Names *names, uint32_t open) {
    if (kind_at(names, open) == TOKEN_OPEN_BRACE && kind_at(names, open - 1) != TOKEN_NAME)
        open = enclosing(names, open);
    if (open > 0 && kind_at(names, open - 1) == TOKEN_CLOSE_TYPES)
        open = names->tokens->items[open - 1].mate;
    return open > 0 ? open - 1 : 0;
}

static const char *stance(const Names *names, uint32_t index, uint32_t *owner) {
    TokenKind before = kind_at(names, index - 1), after = kind_at(names, index + 1);
    if (before == TOKEN_DOT) {
        *owner = index - 2;
        return "dotted";
    }
    bool begins_item =
        before == TOKEN_COMMA || before == TOKEN_OPEN_PAREN || before == TOKEN_OPEN_BRACE;
    uint32_t open = begins_item ? enclosing(names, index) : 0;
    bool in_braces = kind_at(names, open) == TOKEN_OPEN_BRACE;
    if (open == 0)
        return "bare";
    *owner = callee_of(names, open);
    bool is_unpacked = kind_at(names, names->tokens->items[open].mate + 1) == TOKEN_ASSIGN;
    if (in_braces && (after == TOKEN_COMMA || after == TOKEN_CLOSE_BRACE ||
                      (after == TOKEN_ASSIGN && is_unpacked)))
        return "alone";
    if (str_eq(token_text(names->tokens, index + 1), STR(":=")))
        return "bare";
    if (!names->defines[index] && (after == TOKEN_COLON || after == TOKEN_ASSIGN))
        return in_braces ? "key" : "keyword";
    return "bare";
}

static void print_names(Arena *arena, const FileType *type, const Lexed *lexed) {
    const Tokens *tokens = &lexed->tokens;
    size_t size = (tokens->len + 1) * sizeof(const char *);
    Names names = {tokens, (const char **)arena_alloc(arena, size, _Alignof(const char *))};
    memset((void *)names.defines, 0, size);
    Outline outline = outline_build(arena, type, tokens);
    mark_definitions(&names, outline.root);
    for (uint32_t index = 1; index < tokens->len; index++) {
        const Token *token = &tokens->items[index];
        if (token->kind != TOKEN_NAME || token->len == 0)
            continue;
        uint32_t owner = 0;
        const char *how = stance(&names, index, &owner);
        Str owner_name = kind_at(&names, owner) == TOKEN_NAME ? token_text(tokens, owner) : STR("");
        if (kind_at(&names, owner) == TOKEN_SELF)
            owner_name = STR("self");
        printf("%u\t%u\t%s\t%s\t%.*s\n", lexed_file_offset(lexed, token->start).offset, token->len,
               names.defines[index] ? names.defines[index] : "", how, STR_ARG(owner_name));
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: names FILE\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Str text = {0};
    bool read = read_padded_file(&arena, argv[1], &text);
    const FileType *type = file_type_of_path(str_of(argv[1]));
    if (read && !type)
        type = file_type_of_shebang(text);
    if (read && type) {
        Lexed lexed = lex_file(&arena, type, text);
        print_names(&arena, type, &lexed);
    }
    arena_free(&arena);
    return read ? 0 : 2;
}
