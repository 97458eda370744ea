// Go. Semicolons are put in where its compiler puts them.
#include "lang/quotes.h"

static const Keyword KEYWORDS[] = {
    KEYWORD("break", TOKEN_BREAK),
    KEYWORD("case", TOKEN_CASE),
    KEYWORD("const", TOKEN_DECLARE),
    KEYWORD("continue", TOKEN_CONTINUE),
    NOTED("default", TOKEN_NAME, ROLE_DEFAULT),
    KEYWORD("defer", TOKEN_OPERATOR),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("false", TOKEN_FALSE),
    KEYWORD("for", TOKEN_FOR),
    KEYWORD("func", TOKEN_FUNCTION),
    NOTED("go", TOKEN_OPERATOR, ROLE_DETACHES),
    KEYWORD("goto", TOKEN_GOTO),
    KEYWORD("if", TOKEN_IF),
    KEYWORD("import", TOKEN_IMPORT),
    KEYWORD("interface", TOKEN_INTERFACE),
    KEYWORD("nil", TOKEN_NULL),
    KEYWORD("package", TOKEN_NAMESPACE),
    CONTEXTUAL("panic", TOKEN_THROW, USE_CALLED),
    KEYWORD("range", TOKEN_IN),
    KEYWORD("return", TOKEN_RETURN),
    KEYWORD("select", TOKEN_SWITCH),
    KEYWORD("struct", TOKEN_CLASS),
    KEYWORD("switch", TOKEN_SWITCH),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("type", TOKEN_TYPE),
    KEYWORD("var", TOKEN_DECLARE),
};

static bool starts_type_body(const Token *token) {
    return token->kind == TOKEN_CLASS || token->kind == TOKEN_INTERFACE;
}

// Whether a brace here opens a type's body, or a literal of the few types that a header allows.
static bool opens_data(const Lexer *lexer) {
    const Token *token = lexer_last(lexer);
    if (token->kind == TOKEN_CLOSE_BRACE)
        return starts_type_body(lexer_mate(lexer, token) - 1);
    if (token->kind != TOKEN_NAME)
        return starts_type_body(token);
    token -= token[-1].kind == TOKEN_DOT && token[-2].kind == TOKEN_NAME ? 3 : 1;
    if (token->kind != TOKEN_STAR || token[-1].kind != TOKEN_CLOSE_SQUARE)
        return token->kind == TOKEN_CLOSE_SQUARE;
    // `[]*T` and `map[K]*T`, but not `a[i]*b`.
    const Token *before = lexer_mate(lexer, token - 1) - 1;
    return token[-2].kind == TOKEN_OPEN_SQUARE || !token_ends_value(before->kind) ||
           str_eq(lexer_text(lexer, before), STR("map"));
}

static void start_line(Lexer *lexer) {
    if (lexer_may_end_statement(lexer))
        lexer_end_statement(lexer);
}

static void lex_name(Lexer *lexer) {
    lex_word(lexer);
}

static void lex_mark(Lexer *lexer) {
    if (*lexer->at == '{') {
        TokenRole role = opens_data(lexer) ? ROLE_DATA : ROLE_NONE;
        lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = role;
    } else if (*lexer->at == '"' || *lexer->at == '\'') {
        lex_plain_string(lexer);
    } else if (*lexer->at == '`') {
        lex_string(lexer, 1, &(Quote){.close = '`', .raw = true, .multiline = true});
    } else if (TEXT_AT(lexer->at, "<-")) {
        lexer_take(lexer, TOKEN_RECEIVE, 2);
    } else {
        lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    lexer_run(lexer, COMMENTS_SLASH, start_line, lex_name, lex_mark);
}

const Lexicon GO_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
};
