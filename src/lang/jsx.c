#include "lang/jsx.h"

// How far ahead a closing tag is sought to tell `<T>(text)</T>` from `<T>(x) => x`.
enum { CLOSING_TAG_REACH = 512 };

typedef struct {
    Lexer *lexer;
    const char *piece; // where the markup since the last hole starts
    const char *at;
    size_t depth; // of elements
    bool broken;  // a hole or the file has ended too early
} Markup;

static bool closing_tag_follows(const Lexer *lexer, Str name) {
    size_t left = (size_t)(lexer->end - name.ptr);
    const char *end = name.ptr + (left < CLOSING_TAG_REACH ? left : CLOSING_TAG_REACH);
    for (const char *at = name.ptr; at + 2 + name.len < end; at++)
        if (TEXT_AT(at, "</") && memcmp(at + 2, name.ptr, name.len) == 0)
            return true;
    return false;
}

bool jsx_starts(const Lexer *lexer) {
    const char *name = lexer->at + 1;
    if (!is_letter(*name) || lexer_last(lexer)->kind == TOKEN_FUNCTION)
        return *name == '>';
    const char *name_end = skip_word(name);
    const char *next = skip_blanks(name_end);
    if (*next == ',' || *next == '=' || WORD_AT(next, "extends") || WORD_AT(name, "const") ||
        TEXT_AT(name_end, ": "))
        return false;
    return !TEXT_AT(next, ">(") || is_lower(*name) ||
           closing_tag_follows(lexer, (Str){name, (size_t)(name_end - name)});
}

// Moves to the next of `set`, and returns it; NUL at the end.
static char seek(Markup *markup, ByteSet set) {
    markup->at = find_bytes(markup->at, markup->lexer->end, set);
    markup->broken |= markup->at == markup->lexer->end;
    return *markup->at;
}

static void take_hole(Markup *markup) {
    Lexer *lexer = markup->lexer;
    lexer_add(lexer, TOKEN_STRING, markup->piece, markup->at);
    lexer->at = markup->at;
    markup->broken = !lex_hole(lexer, 1);
    markup->piece = markup->at = lexer->at < lexer->end ? lexer->at : lexer->end;
}

// Returns whether the slash ends the element.
static bool take_slash(Markup *markup) {
    Lexer *lexer = markup->lexer;
    lexer->at = markup->at;
    if (markup->at[1] == '/')
        lex_line_comment(lexer, 2);
    else if (markup->at[1] == '*')
        lex_block_comment(lexer, false);
    else
        return *skip_spaces(++markup->at) == '>';
    markup->at = lexer->at;
    return false;
}

static void take_tag(Markup *markup) {
    bool closes = *++markup->at == '/';
    bool empty = false;
    markup->at += closes;
    // Type arguments bring angle brackets of their own.
    for (size_t angles = 1; angles > 0 && !markup->broken;) {
        char mark = seek(markup, (ByteSet){{'<', '>', '{', '/', '"', '\''}});
        if (mark == '{') {
            take_hole(markup);
        } else if (mark == '/') {
            empty = take_slash(markup);
        } else if (mark == '<' || mark == '>') {
            angles = mark == '<' ? angles + 1 : angles - (markup->at[-1] != '=');
            markup->at++;
        } else if (mark != '\0') {
            markup->at++;
            markup->at += seek(markup, (ByteSet){{mark}}) == mark;
        }
    }
    if (closes)
        markup->depth--;
    else if (!empty)
        markup->depth++;
}

// In a broken file an element ends, at the latest, before a line indented less than its first.
static bool leaves_element(Markup *markup, uint32_t indent) {
    const char *line = markup->at + 1;
    const char *text = skip_blanks(line);
    if (!is_newline(*text) && (size_t)(text - line) < indent)
        return true;
    markup->at = text;
    return false;
}

void lex_jsx(Lexer *lexer) {
    Markup markup = {.lexer = lexer, .piece = lexer->at, .at = lexer->at};
    uint32_t indent = lexer->indent;
    ByteSet notable = lexer->repairing ? (ByteSet){{'<', '{', '\n', '\r'}} : (ByteSet){{'<', '{'}};
    do {
        char mark = seek(&markup, notable);
        if (mark == '<')
            take_tag(&markup);
        else if (mark == '{')
            take_hole(&markup);
        else if (mark != '\0')
            markup.broken = leaves_element(&markup, indent);
    } while (markup.depth > 0 && !markup.broken);
    lexer_add(lexer, TOKEN_STRING, markup.piece, markup.at);
    lexer->at = markup.at;
    if (markup.broken)
        lexer->tokens.balanced = false;
}
