// The kit that every lexer is built from: the cursor, the tokens so far and the open brackets.
#ifndef LANG_LEXER_H
#define LANG_LEXER_H

#include "lang/bytes.h"
#include "lang/keywords.h"

typedef struct Lexer Lexer;

// One language's lexer.
typedef struct {
    void (*lex_code)(Lexer *lexer); // takes tokens for as long as lexer_advance finds one
    const Keyword *keywords;
    size_t keyword_count;
    bool any_case;                // of keywords
    void (*start)(Lexer *lexer);  // passes over what stands before the code; may be NULL
    void (*finish)(Lexer *lexer); // closes what needs no closer at the end; may be NULL
} Lexicon;

extern const Lexicon PYTHON_LEXICON, JS_LEXICON, GO_LEXICON, JAVA_LEXICON, KOTLIN_LEXICON,
    CSHARP_LEXICON, RUBY_LEXICON, RUST_LEXICON, PHP_LEXICON;

// An open bracket, or the file itself.
typedef struct {
    uint32_t opener;
    uint32_t statement; // the first token since the opener or the last TOKEN_END
    uint32_t indent;    // of the opener's line
    uint32_t column;    // of the statement, in a language that nests by indentation
    TokenKind kind;     // of the opener; TOKEN_END for the file
    bool is_virtual;
    uint8_t state; // the language's own; 0 at first and after each TOKEN_END
    uint8_t use;   // the language's own; 0 at first
} Level;

struct Lexer {
    const char *at;
    const char *limit; // of lex_code: `end`, but for the moment when a hole has closed
    const char *end;
    Token *next, *full; // the free room in `tokens.items`
    Level *level;       // the innermost
    const char *line;   // where the current line starts
    uint32_t indent;    // of that line, in bytes
    bool line_start;    // no real token has been on that line yet
    bool markup;        // JSX is allowed
    bool repairing;     // indentation decides which brace a `}` closes
    unsigned holes;     // calls of lex_hole under way
    const char *resume; // where the next line starts, if heredocs lie between
    const Lexicon *lexicon;
    Arena *arena;
    Tokens tokens;
    KeywordIndex keywords;
    Level levels[MAX_NESTING + 1];
};

Tokens lex_text(Arena *arena, const Lexicon *lexicon, Str text, bool markup);

// Tokens. A pointer to one holds until the next is added.

__attribute__((cold)) void lexer_grow(Lexer *lexer);

static inline uint32_t lexer_count(const Lexer *lexer) {
    return (uint32_t)(lexer->next - lexer->tokens.items);
}

static inline Token *lexer_last(const Lexer *lexer) {
    return lexer->next - 1;
}

static inline Token *lexer_mate(const Lexer *lexer, const Token *bracket) {
    return &lexer->tokens.items[bracket->mate];
}

static inline Str lexer_text(const Lexer *lexer, const Token *token) {
    return (Str){lexer->tokens.text.ptr + token->start, token->len};
}

static inline bool lexer_after_value(const Lexer *lexer) {
    return token_ends_value(lexer_last(lexer)->kind);
}

static inline bool lexer_may_end_statement(const Lexer *lexer) {
    TokenKind last = lexer_last(lexer)->kind;
    return token_ends_value(last) || last == TOKEN_RETURN || last == TOKEN_BREAK ||
           last == TOKEN_CONTINUE;
}

static inline bool lexer_among_statements(const Lexer *lexer) {
    return lexer->level->kind == TOKEN_OPEN_BRACE || lexer->level == lexer->levels;
}

// Adds a token for [from, to), and leaves the cursor alone.
static inline Token *lexer_add(Lexer *lexer, TokenKind kind, const char *from, const char *to) {
    if (lexer->next == lexer->full)
        lexer_grow(lexer);
    Token *token = lexer->next++;
    *token = (Token){.start = (uint32_t)(from - lexer->tokens.text.ptr),
                     .len = (uint32_t)(to - from),
                     .kind = kind,
                     .starts_line = lexer->line_start};
    lexer->line_start = false;
    return token;
}

// Makes a token of the next `len` bytes.
static inline Token *lexer_take(Lexer *lexer, TokenKind kind, size_t len) {
    const char *from = lexer->at;
    lexer->at += len;
    return lexer_add(lexer, kind, from, from + len);
}

// Takes back the last token, which must be no bracket.
static inline void lexer_drop(Lexer *lexer) {
    lexer->line_start |= (--lexer->next)->starts_line;
    if (lexer->level->statement > lexer_count(lexer))
        lexer->level->statement = lexer_count(lexer);
}

Token *lexer_add_virtual(Lexer *lexer, TokenKind kind);

// Adds a virtual TOKEN_END, unless no statement has begun.
void lexer_end_statement(Lexer *lexer);
// Takes back a virtual TOKEN_END before the last token, which goes on with the line above.
void lexer_join_lines(Lexer *lexer);

// Brackets.

enum { MOST_ABANDONED = 16 }; // open brackets that one closer may end

__attribute__((cold)) void lexer_give_up(Lexer *lexer); // for nesting that is too deep

static inline Token *lexer_add_bracket(Lexer *lexer, TokenKind kind, size_t len) {
    return len ? lexer_take(lexer, kind, len) : lexer_add_virtual(lexer, kind);
}

// The bracket is virtual if `len` is 0.
static inline Token *lexer_open(Lexer *lexer, TokenKind opener, size_t len) {
    uint32_t index = lexer_count(lexer);
    if (lexer->level == lexer->levels + MAX_NESTING)
        lexer_give_up(lexer);
    else
        *++lexer->level = (Level){.opener = index,
                                  .statement = index + 1,
                                  .indent = lexer->indent,
                                  .kind = opener,
                                  .is_virtual = len == 0};
    return lexer_add_bracket(lexer, opener, len);
}

// Closes the innermost, likewise.
static inline void lexer_close(Lexer *lexer, size_t len) {
    Level level = *lexer->level--;
    lexer->tokens.items[level.opener].mate = lexer_count(lexer);
    lexer_add_bracket(lexer, (TokenKind)(level.kind + 1), len)->mate = level.opener;
    if (level.kind == TOKEN_OPEN_HOLE && lexer->holes > 0)
        lexer->limit = lexer->tokens.text.ptr;
}

void lexer_abandon(Lexer *lexer); // closes the innermost, whose closer is missing
void lexer_add_empty_call(Lexer *lexer);
void lex_closer(Lexer *lexer, TokenKind opener); // at a real closer, matched or not
// At `>`: pairs it with an earlier `<` if the tokens between can be types, or else returns false.
bool lex_types_closer(Lexer *lexer);
// At the `len` bytes that open code in a string. Returns false if the hole is never closed.
bool lex_hole(Lexer *lexer, size_t len);

// Space and comments.

void lex_newline(Lexer *lexer);
void lex_line_comment(Lexer *lexer, size_t opener_len);
void lex_block_comment(Lexer *lexer, bool nests);
// For a string or comment whose text starts at `from`, and that has no closer.
static inline void lexer_note_unclosed(Lexer *lexer, const char *from) {
    lexer->tokens.unclosed = (uint32_t)(from - lexer->tokens.text.ptr);
}
void lexer_add_comment(Lexer *lexer, const char *from, const char *to);

typedef enum {
    COMMENTS_OWN, // left to the language
    COMMENTS_HASH,
    COMMENTS_SLASH,
    COMMENTS_SLASH_NESTED,
} CommentStyle;

// Moves to the next token, and says whether there is one.
static inline bool lexer_advance(Lexer *lexer, CommentStyle comments) {
    while (lexer->at < lexer->limit) {
        lexer->at += *lexer->at == ' ';
        const char *at = lexer->at;
        bool slash = comments >= COMMENTS_SLASH && at[0] == '/';
        if (byte_class(*at) == BYTE_NEWLINE)
            lex_newline(lexer);
        else if (byte_class(*at) == BYTE_BLANK)
            lexer->at = skip_blanks(at + 1);
        else if (comments == COMMENTS_HASH && at[0] == '#')
            lex_line_comment(lexer, 1);
        else if (slash && at[1] == '/')
            lex_line_comment(lexer, 2);
        else if (slash && at[1] == '*')
            lex_block_comment(lexer, comments == COMMENTS_SLASH_NESTED);
        else
            return true;
    }
    return false;
}

// Takes a comma or parenthesis that means the same in every language, or returns false.
static inline bool lex_list_mark(Lexer *lexer) {
    const Level *level = lexer->level;
    if (*lexer->at == ',')
        lexer_take(lexer, TOKEN_COMMA, 1);
    else if (*lexer->at == '(')
        lexer_open(lexer, TOKEN_OPEN_PAREN, 1);
    else if (*lexer->at == ')' && level->kind == TOKEN_OPEN_PAREN && !level->is_virtual &&
             !lexer->repairing)
        lexer_close(lexer, 1);
    else
        return false;
    return true;
}

typedef void LexStep(Lexer *lexer);

// The loop of most lexers. It is always inlined, so that the steps are too. `at_line` may be NULL.
__attribute__((always_inline)) static inline void lexer_run(Lexer *lexer, CommentStyle comments,
                                                            LexStep *at_line, LexStep *at_letter,
                                                            LexStep *at_mark) {
    while (lexer_advance(lexer, comments)) {
        if (at_line && lexer->line_start)
            at_line(lexer);
        if (is_letter(*lexer->at))
            at_letter(lexer);
        else if (!lex_list_mark(lexer))
            at_mark(lexer);
    }
}

// Words, numbers and punctuation.

// The keyword that starts at `at`, or NULL.
static inline const Keyword *lexer_keyword_at(const Lexer *lexer, const char *at) {
    return keywords_find(&lexer->keywords, at, (size_t)(skip_word(at) - at));
}

// Makes a name or keyword of the bytes up to `to`.
static inline Token *lex_word_to(Lexer *lexer, const char *to) {
    const char *word = lexer->at;
    Token *token = lexer_take(lexer, TOKEN_NAME, (size_t)(to - word));
    const Keyword *keyword = keywords_find(&lexer->keywords, word, (size_t)(to - word));
    if (!keyword || (token[-1].kind == TOKEN_DOT && keyword->kind != TOKEN_NAME))
        return token;
    if (keyword->use != USE_ALWAYS)
        keyword = keyword_in_context(&lexer->keywords, keyword, token[-1].kind, to);
    if (keyword) {
        token->kind = keyword->kind;
        token->role = keyword->role;
    }
    return token;
}

static inline Token *lex_word(Lexer *lexer) {
    return lex_word_to(lexer, skip_word(lexer->at));
}

// Takes the word after a sigil as a name, even if it is spelled like a keyword.
static inline Token *lex_bare_name(Lexer *lexer, size_t sigil_len) {
    const char *name = lexer->at + sigil_len;
    lexer->at = skip_word(name);
    return lexer_add(lexer, TOKEN_NAME, name, lexer->at);
}

// Takes a number, a bracket or an operator as most languages write them.
void lex_common(Lexer *lexer);
// Passes over a postfix `!`, or takes any other.
void lex_bang(Lexer *lexer);

#endif
