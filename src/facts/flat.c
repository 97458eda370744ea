#include "facts/flat.h"

#include "facts/phrase.h"

enum {
    SHORT_TEXT = 1024,
    LONG_TEXT = 8192,
    LONGEST_STRING = 200,
    LONGEST_LAMBDA = 80, // tokens
    DEEPEST = 64,
    AT_ONCE = 32, // bytes that are copied whatever the length of a token
};

_Static_assert((int)AT_ONCE <= (int)TEXT_PADDING, "a copy reads into the padding");

typedef struct {
    const Tokens *tokens;
    const Node *embedded; // the next one that may come
    Span omitted;
    FlatStyle style;
    char *end; // of the text so far
    size_t depth;
    char closers[DEEPEST];
    char text[1 + LONG_TEXT + 2 * LONGEST_STRING + DEEPEST]; // after one byte that is no name's
} Flattener;

typedef struct {
    char text[AT_ONCE];
    uint8_t len;
    bool respelled; // or else a token keeps its own text
    bool special;   // it is for put_special
} Spelling;

#define AS(text)                                                                                   \
    { text, sizeof(text) - 1, true, false }
#define SPECIAL                                                                                    \
    { "", 0, false, true }

// clang-format off
static const Spelling spellings[TOKEN_AS + 1] = {
    [TOKEN_END] = AS(";"),            [TOKEN_DOT] = AS("."),
    [TOKEN_OPEN_HOLE] = AS("+"),      [TOKEN_CLOSE_HOLE] = AS("+"),
    [TOKEN_COMMA] = AS(","),          [TOKEN_ARROW] = AS("=>"),
    [TOKEN_COLON] = AS(":"),          [TOKEN_SPREAD] = AS("..."),
    [TOKEN_ASSIGN] = AS("="),         [TOKEN_PLUS] = AS("+"),
    [TOKEN_EQUAL] = AS("=="),         [TOKEN_NOT_EQUAL] = AS("!="),
    [TOKEN_IN] = AS(" in "),          [TOKEN_IS_TYPE] = AS(" is "),
    [TOKEN_NOT] = AS("!"),            [TOKEN_COALESCE] = AS("??"),
    [TOKEN_AND] = AS("&&"),           [TOKEN_OR] = AS("||"),
    [TOKEN_RANGE] = AS(".."),         [TOKEN_RANGE_INCLUSIVE] = AS("..="),
    [TOKEN_TRUE] = AS("true"),        [TOKEN_FALSE] = AS("false"),
    [TOKEN_NULL] = AS("null"),        [TOKEN_SELF] = AS("self"),
    [TOKEN_SUPER] = AS("super"),      [TOKEN_STRING] = SPECIAL,
    [TOKEN_NEW] = AS(""),             [TOKEN_AWAIT] = AS(""),
    [TOKEN_OPEN_PAREN] = SPECIAL,     [TOKEN_CLOSE_PAREN] = SPECIAL,
    [TOKEN_OPEN_SQUARE] = SPECIAL,    [TOKEN_CLOSE_SQUARE] = SPECIAL,
    [TOKEN_OPEN_BRACE] = SPECIAL,     [TOKEN_CLOSE_BRACE] = SPECIAL,
    [TOKEN_OPEN_TYPES] = SPECIAL,     [TOKEN_CLOSE_TYPES] = SPECIAL,
    [TOKEN_POWER] = SPECIAL,          [TOKEN_QUESTION] = SPECIAL,
};
// clang-format on

// Returns the new end. AT_ONCE bytes must be readable at `text`. Most tokens pass here, so it
// hardly branches.
static inline char *append(char *end, Str text) {
    *end = ' ';
    end += is_name_byte(end[-1]) & is_name_byte(text.ptr[0]) & (text.len > 0);
    memcpy(end, text.ptr, AT_ONCE);
    if (text.len > AT_ONCE) {
        text.len = text.len < LONGEST_STRING ? text.len : LONGEST_STRING;
        memcpy(end, text.ptr, text.len);
    }
    return end + text.len;
}

static void put(Flattener *flat, const Spelling *spelling) {
    flat->end = append(flat->end, (Str){spelling->text, spelling->len});
}

static void put_string(Flattener *flat, Str content) {
    char *start = flat->end + 1, *end = start;
    bool keeps_prose = flat->style == FLAT_STATEMENT;
    start[-1] = '"';
    for (size_t i = 0; i < content.len && i < LONGEST_STRING; i++) {
        char byte = content.ptr[i];
        bool blank = (unsigned char)byte <= ' ';
        if (blank && !keeps_prose) {
            end = start;
            break;
        }
        *end = (char)(blank ? ' ' : byte);
        end += byte != '"';
    }
    *end = '"';
    flat->end = end + 1;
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
    *flat->end++ = pair[0];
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
    *flat->end++ = closer;
    bool stood_in = flat->tokens->items[at].kind == TOKEN_CLOSE_TYPES && closer == ')';
    return stood_in ? at + 3 : at + 1;
}

static uint32_t put_special(Flattener *flat, uint32_t at) {
    static const Spelling power = AS("**"), shift = AS("*2**");
    const Token *token = &flat->tokens->items[at];
    switch (token->kind) {
    case TOKEN_NAME:
    case TOKEN_STRING:
        if (is_key(flat, at)) {
            flat->end = append(flat->end, token_text(flat->tokens, at));
            *flat->end++ = '=';
            return at + 2;
        }
        if (token->kind == TOKEN_NAME)
            flat->end = append(flat->end, flat_name(flat->tokens, at));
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
    case TOKEN_POWER:
        put(flat, str_eq(token_text(flat->tokens, at), STR("<<")) ? &shift : &power);
        return at + 1;
    case TOKEN_QUESTION: // only a conditional's is kept
        if (token[1].kind != TOKEN_DOT && token[1].kind != TOKEN_END &&
            token[1].kind != TOKEN_COMMA && !token_closes(token[1].kind))
            *flat->end++ = '?';
        return at + 1;
    default:
        return close_group(flat, at);
    }
}

// Writes tokens from `at` until `stop` or `full` is reached, and returns the next one.
static uint32_t put_tokens(Flattener *flat, uint32_t at, uint32_t stop, const char *full) {
    const Token *items = flat->tokens->items;
    const char *source = flat->tokens->text.ptr;
    char *end = flat->end;
    while (at < stop && end < full) {
        const Token *token = &items[at];
        const Spelling *spelling = &spellings[token->kind];
        const Str texts[] = {{source + token->start, token->len}, {spelling->text, spelling->len}};
        Str text = texts[spelling->respelled];
        char last = text.ptr[text.len - (text.len > 0)];
        if (spelling->special | ((token->kind == TOKEN_NAME) & ((token[1].kind == TOKEN_COLON) |
                                                                (last == '?') | (last == '!')))) {
            flat->end = end;
            at = put_special(flat, at);
            end = flat->end;
        } else {
            end = append(end, text);
            at++;
        }
    }
    flat->end = end;
    return at;
}

// What is next left out, from `at` on; it starts at UINT32_MAX if nothing is.
static Span next_omission(Flattener *flat, uint32_t at) {
    if (flat->omitted.first >= at && !span_empty(flat->omitted))
        return flat->omitted;
    for (const Node *node; (node = flat->embedded) && node->embedded; flat->embedded = node->next) {
        bool kept =
            flat->style == FLAT_VALUE && node->span.end - node->span.first <= LONGEST_LAMBDA;
        if (node->span.first >= at && !span_empty(node->span) && !kept)
            return node->span;
    }
    return (Span){UINT32_MAX, UINT32_MAX};
}

static Str flatten_span(Arena *arena, Flattener *flat, Span span) {
    static const Spelling gap = AS("_");
    char *start = flat->end = flat->text + 1;
    const char *full = start + (flat->style == FLAT_VALUE ? SHORT_TEXT : LONG_TEXT);
    start[-1] = ' ';
    flat->depth = 0;
    for (uint32_t at = span.first; at < span.end && flat->end < full;) {
        Span omission = next_omission(flat, at);
        if (omission.first == at) {
            put(flat, &gap);
            at = omission.end;
        } else {
            at = put_tokens(flat, at, omission.first < span.end ? omission.first : span.end, full);
        }
    }
    while (flat->depth)
        *flat->end++ = flat->closers[--flat->depth];
    return str_clone(arena, (Str){start, (size_t)(flat->end - start)});
}

Str flatten(Arena *arena, const Tokens *tokens, const Node *owner, Span span, FlatStyle style) {
    if (span_empty(span))
        return (Str){0};
    Flattener flat; // its buffers are too large to clear each time
    flat.tokens = tokens;
    flat.embedded = owner && style != FLAT_WHOLE ? owner->child : NULL;
    flat.omitted = (Span){0};
    flat.style = style;
    return flatten_span(arena, &flat, span);
}

Str flatten_without(Arena *arena, const Tokens *tokens, Span span, Span omitted) {
    Flattener flat = {.tokens = tokens, .omitted = omitted, .style = FLAT_WHOLE};
    return flatten_span(arena, &flat, span);
}
