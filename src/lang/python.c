// Python. A suite becomes a pair of braces, and `lambda a: b` becomes `lambda (a) b`.
#include "lang/quotes.h"

// What a virtual bracket is for.
enum { FOR_SUITE = 1, FOR_CASES, FOR_LAMBDA };

enum { TAB_STOP = 8 };

static const Keyword KEYWORDS[] = {
    KEYWORD("False", TOKEN_FALSE),
    KEYWORD("None", TOKEN_NULL),
    KEYWORD("True", TOKEN_TRUE),
    KEYWORD("and", TOKEN_AND),
    KEYWORD("as", TOKEN_AS),
    KEYWORD("assert", TOKEN_ASSERT),
    CONTEXTUAL("async", TOKEN_MODIFIER, USE_BEFORE_WORD),
    KEYWORD("await", TOKEN_AWAIT),
    KEYWORD("break", TOKEN_BREAK),
    NOTED("case", TOKEN_NAME, ROLE_CASE),
    KEYWORD("class", TOKEN_CLASS),
    KEYWORD("cls", TOKEN_SELF),
    KEYWORD("continue", TOKEN_CONTINUE),
    KEYWORD("def", TOKEN_FUNCTION),
    KEYWORD("del", TOKEN_OPERATOR),
    KEYWORD("elif", TOKEN_ELSE_IF),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("except", TOKEN_CATCH),
    KEYWORD("finally", TOKEN_FINALLY),
    KEYWORD("for", TOKEN_FOR),
    KEYWORD("from", TOKEN_FROM),
    KEYWORD("global", TOKEN_OPERATOR),
    KEYWORD("if", TOKEN_IF),
    KEYWORD("import", TOKEN_IMPORT),
    KEYWORD("in", TOKEN_IN),
    KEYWORD("is", TOKEN_EQUAL),
    NOTED("lambda", TOKEN_FUNCTION, ROLE_LAMBDA),
    NOTED("match", TOKEN_NAME, ROLE_MATCH),
    KEYWORD("nonlocal", TOKEN_OPERATOR),
    KEYWORD("not", TOKEN_NOT),
    KEYWORD("or", TOKEN_OR),
    KEYWORD("pass", TOKEN_END),
    KEYWORD("raise", TOKEN_THROW),
    KEYWORD("return", TOKEN_RETURN),
    KEYWORD("self", TOKEN_SELF),
    KEYWORD("super", TOKEN_SUPER),
    KEYWORD("try", TOKEN_TRY),
    KEYWORD("while", TOKEN_WHILE),
    KEYWORD("with", TOKEN_WITH),
    KEYWORD("yield", TOKEN_YIELD),
};

static bool among_statements(const Lexer *lexer) {
    const Level *level = lexer->level;
    return level == lexer->levels || level->use == FOR_SUITE || level->use == FOR_CASES;
}

static bool only_starts_statements(const Keyword *keyword) {
    switch (keyword ? keyword->kind : TOKEN_NAME) {
    case TOKEN_FUNCTION:
        return keyword->role != ROLE_LAMBDA;
    case TOKEN_CLASS:
    case TOKEN_IMPORT:
    case TOKEN_WHILE:
    case TOKEN_ELSE_IF:
    case TOKEN_TRY:
    case TOKEN_CATCH:
    case TOKEN_FINALLY:
    case TOKEN_WITH:
    case TOKEN_RETURN:
    case TOKEN_THROW:
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
        return true;
    default:
        return false;
    }
}

static uint32_t column_of_line(const Lexer *lexer) {
    size_t len = (size_t)(lexer->at - lexer->line);
    if (first_lane(~lanes_equal(load_lanes(lexer->line), ' ')) == len)
        return (uint32_t)len;
    uint32_t column = 0;
    for (const char *at = lexer->line; at < lexer->at; at++) {
        if (*at == '\t')
            column += TAB_STOP - column % TAB_STOP;
        else if (*at == ' ')
            column++;
        else if (*at == '\f')
            column = 0;
    }
    return column;
}

// Closes the suites whose header is indented at least as far as this line.
static void start_line(Lexer *lexer) {
    if (!among_statements(lexer)) {
        if (!lexer->repairing || !only_starts_statements(lexer_keyword_at(lexer, lexer->at)))
            return;
        while (!among_statements(lexer))
            lexer_abandon(lexer);
    }
    uint32_t column = column_of_line(lexer);
    while (lexer->level > lexer->levels && among_statements(lexer) &&
           column <= lexer->level->indent)
        lexer_close(lexer, 0);
    lexer_end_statement(lexer);
    lexer->level->column = column;
}

static bool ends_line(const char *at) {
    at = skip_blanks(at);
    return is_newline(*at) || *at == '#';
}

// Whether the colon at the cursor ends a header. Makes keywords of `match` and `case` if so.
static bool ends_header(Lexer *lexer) {
    Token *first = &lexer->tokens.items[lexer->level->statement];
    if (!among_statements(lexer) || first == lexer->next)
        return false;
    if (first->role == ROLE_MATCH && ends_line(lexer->at + 1))
        first->kind = TOKEN_SWITCH;
    if (first->role == ROLE_CASE && lexer->level->use == FOR_CASES)
        first->kind = TOKEN_CASE;
    return first->kind >= TOKEN_FIRST_STRUCTURAL && first->kind != TOKEN_RETURN;
}

static void lex_colon(Lexer *lexer) {
    if (lexer->level->use == FOR_LAMBDA) {
        lexer->at++;
        lexer_close(lexer, 0);
    } else if (lexer->level->kind == TOKEN_OPEN_HOLE) {
        lex_format(lexer);
    } else if (lexer->at[1] == '=' && lexer->level->kind != TOKEN_OPEN_SQUARE) {
        lexer_take(lexer, TOKEN_ASSIGN, 2);
    } else if (ends_header(lexer)) {
        const Level *outer = lexer->level;
        bool cases = lexer->tokens.items[outer->statement].kind == TOKEN_SWITCH;
        lexer->at++;
        lexer_open(lexer, TOKEN_OPEN_BRACE, 0);
        lexer->level->use = cases ? FOR_CASES : FOR_SUITE;
        lexer->level->indent = lexer->level->column = outer->column;
    } else {
        lexer_take(lexer, TOKEN_COLON, 1);
    }
}

static void lex_quoted(Lexer *lexer, size_t prefix_len, HoleStyle holes) {
    const char *at = lexer->at + prefix_len;
    size_t repeat = at[1] == at[0] && at[2] == at[0] ? 3 : 1;
    Quote quote = {.close = *at, .repeat = repeat, .holes = holes, .multiline = repeat > 1};
    if (repeat == 1 && prefix_len == 0)
        lex_plain_string(lexer);
    else
        lex_string(lexer, prefix_len + repeat, &quote);
}

static bool lex_prefixed_string(Lexer *lexer, const char *quote) {
    HoleStyle holes = HOLES_NONE;
    for (const char *at = lexer->at; at < quote; at++) {
        if (!is_one_of(*at, "bfrtuBFRTU"))
            return false;
        if (is_one_of(*at, "ftFT"))
            holes = HOLES_BRACE;
    }
    lex_quoted(lexer, (size_t)(quote - lexer->at), holes);
    return true;
}

static void lex_name(Lexer *lexer) {
    const char *end = skip_word(lexer->at);
    if ((*end == '"' || *end == '\'') && end - lexer->at <= 2 && lex_prefixed_string(lexer, end))
        return;
    Token *token = lex_word_to(lexer, end);
    if (token->role == ROLE_LAMBDA) {
        lexer_open(lexer, TOKEN_OPEN_PAREN, 0);
        lexer->level->use = FOR_LAMBDA;
    } else if (token->kind == TOKEN_NOT && token[-1].kind == TOKEN_EQUAL &&
               is_letter(*lexer_text(lexer, token - 1).ptr)) {
        token[-1].kind = TOKEN_NOT_EQUAL;
        lexer->next--;
    }
}

static void lex_continuation(Lexer *lexer) {
    const char *next = skip_blanks(lexer->at + 1);
    lexer->at = is_newline(*next) ? skip_newline(next) : next;
    lexer->line_start = false;
}

static void lex_mark(Lexer *lexer) {
    switch (*lexer->at) {
    case '"':
    case '\'':
        lex_quoted(lexer, 0, HOLES_NONE);
        break;
    case ':':
        lex_colon(lexer);
        break;
    case '{':
        lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = ROLE_DATA;
        break;
    case '\\':
        lex_continuation(lexer);
        break;
    default:
        lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    lexer_run(lexer, COMMENTS_HASH, start_line, lex_name, lex_mark);
}

static void close_suites(Lexer *lexer) {
    while (lexer->level > lexer->levels && among_statements(lexer))
        lexer_close(lexer, 0);
}

const Lexicon PYTHON_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
    .finish = close_suites,
};
