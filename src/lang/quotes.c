#include "lang/quotes.h"

typedef struct {
    Lexer *lexer;
    const Quote *quote;
    const char *piece; // where the text since the last hole starts
    const char *at;
    size_t depth; // of nested `open`
    bool done;
} Literal;

static size_t at_least_one(size_t count) {
    return count ? count : 1;
}

static void finish(Literal *literal, const char *text_end, const char *after) {
    lexer_add(literal->lexer, TOKEN_STRING, literal->piece, text_end);
    literal->lexer->at = after;
    literal->done = true;
}

static void take_closer(Literal *literal) {
    const Quote *quote = literal->quote;
    const char *at = literal->at;
    if (literal->depth > 0) {
        literal->depth--;
        literal->at++;
    } else if (quote->doubles && at[1] == at[0]) {
        literal->at += 2;
    } else if (quote->repeat > 1) {
        // Without escapes, quotes beyond those that close belong to the text.
        while (*literal->at == *at && (quote->raw || literal->at < at + quote->repeat))
            literal->at++;
        if ((size_t)(literal->at - at) >= quote->repeat)
            finish(literal, literal->at - quote->repeat, literal->at);
    } else if (quote->hashes == 0 || (at[1] == '#' && run_length(at + 1) >= quote->hashes)) {
        finish(literal, at, at + 1 + quote->hashes);
    } else {
        literal->at++;
    }
}

static void take_newline(Literal *literal) {
    const char *at = literal->at++;
    Str tag = literal->quote->tag;
    if (tag.len == 0) {
        finish(literal, at, at);
        return;
    }
    const char *word = skip_blanks(at + 1);
    if (str_eq((Str){word, (size_t)(skip_word(word) - word)}, tag))
        finish(literal, at, word + tag.len);
}

static void take_escape(Literal *literal) {
    const char *next = literal->at + 1;
    const Quote *quote = literal->quote;
    if ((*next == '{' && quote->holes == HOLES_BRACE) || (is_newline(*next) && quote->tag.len))
        literal->at = next;
    else
        literal->at = skip_newline(next);
}

static void take_code(Literal *literal, const char *opener, size_t opener_len) {
    Lexer *lexer = literal->lexer;
    lexer_add(lexer, TOKEN_STRING, literal->piece, opener);
    lexer->at = opener;
    literal->done = !lex_hole(lexer, opener_len);
    literal->piece = literal->at = lexer->at;
}

static void take_variable(Literal *literal, const char *sigil) {
    Lexer *lexer = literal->lexer;
    const char *end = sigil + 1;
    while (is_word(*end) && *end != '$')
        end++;
    lexer_add(lexer, TOKEN_STRING, literal->piece, sigil);
    uint32_t opener = lexer_count(lexer);
    lexer_add(lexer, TOKEN_OPEN_HOLE, sigil, sigil + 1)->mate = opener + 2;
    lexer_add(lexer, TOKEN_NAME, sigil + 1, end);
    lexer_add_virtual(lexer, TOKEN_CLOSE_HOLE)->mate = opener;
    literal->piece = literal->at = end;
}

static void take_hole_mark(Literal *literal) {
    const Quote *quote = literal->quote;
    size_t run = run_length(literal->at);
    const char *last = literal->at + run - 1;
    literal->at += run;
    if (quote->holes == HOLES_BRACE) {
        if (quote->hole_marks > 1 ? run >= quote->hole_marks : run % 2 == 1)
            take_code(literal, last, 1);
    } else if (*last == '{') {
        if (last[1] == '$')
            take_code(literal, last, 1);
    } else if (run >= at_least_one(quote->hole_marks)) {
        if (last[1] == '{')
            take_code(literal, last, 2);
        else if (is_letter(last[1]) &&
                 (quote->holes == HOLES_DOLLAR || quote->holes == HOLES_VARIABLE))
            take_variable(literal, last);
    }
}

static ByteSet notable_bytes(const Quote *quote) {
    static const char MARKS[] = {[HOLES_BRACE] = '{',
                                 [HOLES_DOLLAR_BRACE] = '$',
                                 [HOLES_DOLLAR] = '$',
                                 [HOLES_HASH] = '#',
                                 [HOLES_VARIABLE] = '$'};
    ByteSet set = {{quote->close, quote->open, MARKS[quote->holes]}};
    if (quote->holes == HOLES_VARIABLE)
        set.bytes[1] = '{';
    if (!quote->raw)
        set.bytes[3] = '\\';
    if (!quote->multiline) {
        set.bytes[4] = '\n';
        set.bytes[5] = '\r';
    }
    return set;
}

void lex_string(Lexer *lexer, size_t opener_len, const Quote *quote) {
    const char *start = lexer->at + opener_len;
    Literal literal = {.lexer = lexer, .quote = quote, .piece = start, .at = start};
    ByteSet notable = notable_bytes(quote);
    while (!literal.done) {
        const char *at = literal.at = find_bytes(literal.at, lexer->end, notable);
        if (at == lexer->end) {
            if (quote->multiline || quote->tag.len)
                lexer_note_unclosed(lexer, start);
            finish(&literal, at, at);
        } else if (*at == quote->close) {
            take_closer(&literal);
        } else if (*at == quote->open) {
            literal.depth++;
            literal.at++;
        } else if (*at == '\\') {
            take_escape(&literal);
        } else if (is_newline(*at)) {
            take_newline(&literal);
        } else {
            take_hole_mark(&literal);
        }
    }
}

void lex_plain_string(Lexer *lexer) {
    const char *start = lexer->at + 1;
    char close = *lexer->at;
    const char *at = find_bytes(start, lexer->end, (ByteSet){{close, '\\', '\n', '\r'}});
    if (*at == close) {
        lexer_add(lexer, TOKEN_STRING, start, at);
        lexer->at = at + 1;
    } else {
        lex_string(lexer, 1, &(Quote){.close = close});
    }
}

void lex_format(Lexer *lexer) {
    const char *at = lexer->at;
    for (size_t depth = 0;; at++) {
        at = find_bytes(at, lexer->end, (ByteSet){{'{', '}', '\n', '\r'}});
        if (*at == '{')
            depth++;
        else if (*at != '}' || depth-- == 0)
            break;
    }
    lexer->at = at;
}
