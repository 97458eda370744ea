#include "facts/flat.h"

#include "facts/phrase.h"

enum {
    SHORT_TEXT = 1024,
    LONG_TEXT = 8192,
    LONGEST_STRING = 200,
    LONGEST_LAMBDA = 80, // tokens
    DEEPEST = 64,
};

typedef struct {
    const Tokens *tokens;
    const Node *embedded; // the next one that may come
    Span omitted;
    FlatStyle style;
    size_t len, limit, depth;
    char closers[DEEPEST];
    char text[LONG_TEXT + 2 * LONGEST_STRING + DEEPEST];
} Flattener;

static const char *const spellings[TOKEN_FIRST_STRUCTURAL] = {
    [TOKEN_END] = ";",        [TOKEN_OPEN_HOLE] = "+",
    [TOKEN_CLOSE_HOLE] = "+", [TOKEN_DOT] = ".",
    [TOKEN_COMMA] = ",",      [TOKEN_ARROW] = "=>",
    [TOKEN_COLON] = ":",      [TOKEN_SPREAD] = "...",
    [TOKEN_ASSIGN] = "=",     [TOKEN_EQUAL] = "==",
    [TOKEN_NOT_EQUAL] = "!=", [TOKEN_IN] = " in ",
    [TOKEN_IS_TYPE] = " is ", [TOKEN_NOT] = "!",
    [TOKEN_AND] = "&&",       [TOKEN_OR] = "||",
    [TOKEN_COALESCE] = "??",  [TOKEN_PLUS] = "+",
    [TOKEN_RANGE] = "..",     [TOKEN_RANGE_INCLUSIVE] = "..=",
    [TOKEN_TRUE] = "true",    [TOKEN_FALSE] = "false",
    [TOKEN_NULL] = "null",    [TOKEN_SELF] = "self",
    [TOKEN_SUPER] = "super",  [TOKEN_NEW] = "",
    [TOKEN_AWAIT] = "",
};

Str flat_name(const Tokens *tokens, uint32_t index) {
    Str name = token_text(tokens, index);
    if (name.len && (name.ptr[name.len - 1] == '?' || name.ptr[name.len - 1] == '!'))
        name.len--;
    return name;
}

static void put(Flattener *flat, Str text) {
    if (!text.len)
        return;
    if (text.len > LONGEST_STRING)
        text.len = LONGEST_STRING;
    if (flat->len && is_name_byte(flat->text[flat->len - 1]) && is_name_byte(text.ptr[0]))
        flat->text[flat->len++] = ' ';
    memcpy(flat->text + flat->len, text.ptr, text.len);
    flat->len += text.len;
}

static void put_string(Flattener *flat, Str content) {
    size_t start = ++flat->len;
    flat->text[start - 1] = '"';
    for (size_t i = 0; i < content.len && i < LONGEST_STRING; i++) {
        char byte = content.ptr[i];
        bool blank = (unsigned char)byte <= ' ';
        if (blank && flat->style != FLAT_STATEMENT) {
            flat->len = start;
            break;
        }
        if (byte != '"')
            flat->text[flat->len++] = (char)(blank ? ' ' : byte);
    }
    flat->text[flat->len++] = '"';
}

static bool is_word(Str text) {
    for (size_t i = 0; i < text.len; i++)
        if (!is_name_byte(text.ptr[i]))
            return false;
    return text.len > 0;
}

// `name:`, `"name":` or `"name" =>` at the start of an item.
static bool is_key(const Flattener *flat, uint32_t at) {
    const Token *token = &flat->tokens->items[at];
    bool keyed = token[1].kind == TOKEN_COLON ||
                 (token[1].kind == TOKEN_ARROW && token->kind == TOKEN_STRING);
    if (!keyed || !is_word(token_text(flat->tokens, at)))
        return false;
    TokenKind before = token[-1].kind;
    if (before == TOKEN_OPEN_SQUARE) // there a colon makes a slice
        return token[1].kind == TOKEN_ARROW;
    return before == TOKEN_COMMA || (before == TOKEN_END && flat->depth) ||
           before == TOKEN_OPEN_PAREN || before == TOKEN_OPEN_BRACE;
}

// Returns the next token to write.
static uint32_t open_group(Flattener *flat, uint32_t at, const char *pair) {
    if (flat->depth == DEEPEST)
        return token_after(flat->tokens, at);
    flat->text[flat->len++] = pair[0];
    flat->closers[flat->depth++] = pair[1];
    return at + 1;
}

// Generic arguments stand in for a call's own where it has none, and stay with a type.
static uint32_t open_types(Flattener *flat, uint32_t at) {
    uint32_t after = token_after(flat->tokens, at);
    const Token *next = &flat->tokens->items[after];
    if (next->kind == TOKEN_OPEN_PAREN && next->len && next->mate == after + 1)
        return open_group(flat, at, "()");
    if (next->kind == TOKEN_OPEN_PAREN || next->kind == TOKEN_DOT || next->kind == TOKEN_OPEN_BRACE)
        return after;
    return open_group(flat, at, "[]");
}

static uint32_t close_group(Flattener *flat, uint32_t at) {
    if (!flat->depth)
        return at + 1;
    char closer = flat->closers[--flat->depth];
    flat->text[flat->len++] = closer;
    bool stood_in = flat->tokens->items[at].kind == TOKEN_CLOSE_TYPES && closer == ')';
    return stood_in ? at + 3 : at + 1;
}

static uint32_t put_token(Flattener *flat, uint32_t at) {
    const Token *token = &flat->tokens->items[at];
    switch (token->kind) {
    case TOKEN_NAME:
    case TOKEN_STRING:
        if (is_key(flat, at)) {
            put(flat, token_text(flat->tokens, at));
            put(flat, STR("="));
            return at + 2;
        }
        if (token->kind == TOKEN_NAME)
            put(flat, flat_name(flat->tokens, at));
        else
            put_string(flat, token_text(flat->tokens, at));
        return at + 1;
    case TOKEN_OPEN_PAREN:
        return open_group(flat, at, "()");
    case TOKEN_OPEN_SQUARE:
        return open_group(flat, at, "[]");
    case TOKEN_OPEN_BRACE:
        return open_group(flat, at, "{}");
    case TOKEN_OPEN_TYPES:
        return open_types(flat, at);
    case TOKEN_CLOSE_PAREN:
    case TOKEN_CLOSE_SQUARE:
    case TOKEN_CLOSE_BRACE:
    case TOKEN_CLOSE_TYPES:
        return close_group(flat, at);
    case TOKEN_POWER:
        put(flat, str_eq(token_text(flat->tokens, at), STR("<<")) ? STR("*2**") : STR("**"));
        return at + 1;
    case TOKEN_QUESTION: // only a conditional's is kept
        if (token[1].kind != TOKEN_DOT && token[1].kind != TOKEN_END &&
            token[1].kind != TOKEN_COMMA && !token_closes(token[1].kind))
            put(flat, STR("?"));
        return at + 1;
    default:
        if (token->kind < TOKEN_FIRST_STRUCTURAL && spellings[token->kind])
            put(flat, str_of(spellings[token->kind]));
        else
            put(flat, token_text(flat->tokens, at));
        return at + 1;
    }
}

// The end of what is left out from `at` on, or 0.
static uint32_t omission_at(Flattener *flat, uint32_t at) {
    if (at == flat->omitted.first)
        return flat->omitted.end;
    while (flat->embedded && flat->embedded->embedded && flat->embedded->span.first < at)
        flat->embedded = flat->embedded->next;
    const Node *node = flat->embedded;
    if (!node || !node->embedded || node->span.first != at || span_empty(node->span))
        return 0;
    bool kept = flat->style == FLAT_VALUE && node->span.end - at <= LONGEST_LAMBDA;
    return kept ? 0 : node->span.end;
}

static Str run(Arena *arena, Flattener *flat, Span span) {
    flat->len = flat->depth = 0;
    flat->limit = flat->style == FLAT_VALUE ? SHORT_TEXT : LONG_TEXT;
    for (uint32_t at = span.first; at < span.end && flat->len < flat->limit;) {
        uint32_t resume = omission_at(flat, at);
        if (resume > at)
            put(flat, STR("_"));
        at = resume > at ? resume : put_token(flat, at);
    }
    while (flat->depth)
        flat->text[flat->len++] = flat->closers[--flat->depth];
    return (Str){memcpy(arena_alloc_raw(arena, flat->len, 1), flat->text, flat->len), flat->len};
}

Str flatten(Arena *arena, const Tokens *tokens, const Node *owner, Span span, FlatStyle style) {
    if (span_empty(span))
        return (Str){0};
    Flattener flat; // its buffers are too large to clear each time
    flat.tokens = tokens;
    flat.embedded = owner && style != FLAT_WHOLE ? owner->child : NULL;
    flat.omitted = (Span){0};
    flat.style = style;
    return run(arena, &flat, span);
}

Str flatten_without(Arena *arena, const Tokens *tokens, Span span, Span omitted) {
    Flattener flat = {.tokens = tokens, .omitted = omitted, .style = FLAT_WHOLE};
    return run(arena, &flat, span);
}
