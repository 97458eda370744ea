// String literals of every language, by a description of their quoting.
#ifndef LANG_QUOTES_H
#define LANG_QUOTES_H

#include "lang/lexer.h"

// How code is put inside a string.
typedef enum {
    HOLES_NONE,
    HOLES_BRACE,        // `{code}`, with `{{` for a brace
    HOLES_DOLLAR_BRACE, // `${code}`
    HOLES_DOLLAR,       // `${code}` and `$name`
    HOLES_HASH,         // `#{code}`
    HOLES_VARIABLE,     // `{$code}` and `$name`
} HoleStyle;

typedef struct {
    char close;
    char open;     // if it differs from `close`, and so nests
    size_t repeat; // `close` ends the string this many times in a row; 0 means once
    size_t hashes; // that must follow `close`
    Str tag;       // in place of `close`: the word that starts the string's last line
    HoleStyle holes;
    size_t hole_marks; // `{` or `$` starts a hole this many times in a row; 0 means once
    bool raw;          // a backslash is an ordinary byte
    bool doubles;      // `close` twice stands for itself
    bool multiline;    // or else a line break ends a string that is not closed
} Quote;

// Takes a string that starts `opener_len` bytes on.
void lex_string(Lexer *lexer, size_t opener_len, const Quote *quote);
// At the quote of a one-line string with escapes and no holes.
void lex_plain_string(Lexer *lexer);
// At the colon in a hole: passes over the format up to the closing brace.
void lex_format(Lexer *lexer);

// How often the byte at `at`, which must not be NUL, stands in a row.
static inline size_t run_length(const char *at) {
    size_t len = 1;
    while (at[len] == at[0])
        len++;
    return len;
}

#endif
