// Tokens and outlines as text, for the tests of the lexers and the outline and for people.
#ifndef TESTS_DUMP_H
#define TESTS_DUMP_H

#include "base/buffer.h"
#include "outline/outline.h"

typedef struct {
    Buffer out;
    const Tokens *tokens;
    bool one_line; // children in braces, not on lines of their own
} Dump;

// A copy of `text` that a lexer may read past.
static inline Str padded_copy(Arena *arena, Str text) {
    char *bytes = arena_alloc(arena, text.len + TEXT_PADDING, 1);
    if (text.len > 0)
        memcpy(bytes, text.ptr, text.len);
    return (Str){bytes, text.len};
}

// Strings are quoted, and virtual tokens and the brackets of holes and types are spelled out.
static inline void dump_token(Dump *dump, uint32_t index) {
    static const char *const SPELLINGS[] = {
        [TOKEN_END] = ";",         [TOKEN_OPEN_PAREN] = "(",   [TOKEN_CLOSE_PAREN] = ")",
        [TOKEN_OPEN_SQUARE] = "[", [TOKEN_CLOSE_SQUARE] = "]", [TOKEN_OPEN_BRACE] = "{",
        [TOKEN_CLOSE_BRACE] = "}", [TOKEN_OPEN_HOLE] = "${",   [TOKEN_CLOSE_HOLE] = "}$",
        [TOKEN_OPEN_TYPES] = "<:", [TOKEN_CLOSE_TYPES] = ":>", [TOKEN_DOT] = ".",
        [TOKEN_ARROW] = "=>",      [TOKEN_SELF] = "self",
    };
    TokenKind kind = dump->tokens->items[index].kind;
    Str text = token_text(dump->tokens, index);
    if (kind == TOKEN_STRING)
        buffer_format(&dump->out, "'%.*s'", STR_ARG(text));
    else if (kind < COUNT_OF(SPELLINGS) && SPELLINGS[kind])
        buffer_add(&dump->out, str_of(SPELLINGS[kind]));
    else
        buffer_add(&dump->out, text.len ? text : STR("~"));
}

// Tokens with a space between, and `@@` for each node of `owner` that is embedded among them.
static inline void dump_span(Dump *dump, Span span, const Node *owner) {
    const Node *embedded = owner ? owner->child : NULL;
    for (uint32_t index = span.first; index < span.end; index++) {
        if (index > span.first)
            buffer_add_byte(&dump->out, ' ');
        while (embedded && embedded->embedded && embedded->span.first < index)
            embedded = embedded->next;
        if (embedded && embedded->embedded && embedded->span.first == index) {
            buffer_add(&dump->out, STR("@@"));
            index = embedded->span.end - 1;
        } else {
            dump_token(dump, index);
        }
    }
}

static inline void dump_field(Dump *dump, const char *label, Span span, const Node *owner) {
    if (span_empty(span))
        return;
    buffer_format(&dump->out, " %s<", label);
    dump_span(dump, span, owner);
    buffer_add_byte(&dump->out, '>');
}

static inline void dump_node_line(Dump *dump, const Node *node) {
    static const char *const KINDS[] = {"block", "class",    "function", "parameter", "do",
                                        "loop",  "if",       "switch",   "arm",       "else",
                                        "try",   "catch",    "finally",  "return",    "throw",
                                        "break", "continue", "goto",     "retry"};
    static const char *const LOOPS[] = {"while", "do", "each", "times", "label"};
    static const char *const FLAGS[] = {"negated", "declares",  "abstract", "breakable", "falls",
                                        "field",   "named",     "variadic", "receiver",  "default",
                                        "extends", "anonymous", "pattern"};
    buffer_format(&dump->out, "%s%s", node->embedded ? "@@" : "", KINDS[node->kind]);
    if (node->kind == NODE_LOOP)
        buffer_format(&dump->out, ":%s", LOOPS[node->loop]);
    for (size_t bit = 0; bit < COUNT_OF(FLAGS); bit++)
        if (node->flags >> bit & 1)
            buffer_format(&dump->out, ":%s", FLAGS[bit]);
    if (node->name)
        buffer_format(&dump->out, " %.*s", STR_ARG(token_text(dump->tokens, node->name)));
    for (Span rest = node->decorators; !span_empty(rest);)
        dump_field(dump, "at", outline_next_decorator(dump->tokens, &rest), node);
    dump_field(dump, "head", node->head, node);
    dump_field(dump, "target", node->target, node);
    dump_field(dump, "type", node->type, node);
    if (node->op == TOKEN_INCREMENT || node->op == TOKEN_DECREMENT)
        buffer_add(&dump->out, node->op == TOKEN_INCREMENT ? STR(" ++") : STR(" --"));
    dump_field(dump, node->op > TOKEN_ASSIGN ? "by" : "value", node->value, node);
}

static inline void dump_children(Dump *dump, const Node *parent, int depth) {
    EACH_CHILD (node, parent) {
        if (!dump->one_line)
            buffer_format(&dump->out, "%*s", depth * 2, "");
        dump_node_line(dump, node);
        if (!dump->one_line)
            buffer_add_byte(&dump->out, '\n');
        else if (node->child)
            buffer_add(&dump->out, STR(" { "));
        dump_children(dump, node, depth + 1);
        if (dump->one_line)
            buffer_format(&dump->out, "%s%s", node->child ? " }" : "", node->next ? "; " : "");
    }
}

// Each as `module|name|local`.
static inline void dump_imports(Dump *dump, const Outline *outline) {
    if (outline->package.len > 0)
        buffer_format(&dump->out, "package %.*s", STR_ARG(outline->package));
    for (size_t i = 0; i < outline->imports.len; i++) {
        const Import *import = &outline->imports.items[i];
        if (dump->out.len > 0)
            buffer_add_byte(&dump->out, dump->one_line ? ' ' : '\n');
        buffer_format(&dump->out, "%.*s|%.*s|%.*s", STR_ARG(import->module), STR_ARG(import->name),
                      STR_ARG(import->local));
    }
}

#endif
