// Java.
#include "lang/quotes.h"

static const Keyword KEYWORDS[] = {
    KEYWORD("abstract", TOKEN_MODIFIER),
    KEYWORD("assert", TOKEN_OPERATOR),
    KEYWORD("break", TOKEN_BREAK),
    KEYWORD("case", TOKEN_CASE),
    KEYWORD("catch", TOKEN_CATCH),
    KEYWORD("class", TOKEN_CLASS),
    KEYWORD("continue", TOKEN_CONTINUE),
    NOTED("default", TOKEN_NAME, ROLE_DEFAULT),
    KEYWORD("do", TOKEN_DO),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("enum", TOKEN_CLASS),
    KEYWORD("extends", TOKEN_EXTENDS),
    KEYWORD("false", TOKEN_FALSE),
    KEYWORD("final", TOKEN_MODIFIER),
    KEYWORD("finally", TOKEN_FINALLY),
    KEYWORD("for", TOKEN_FOR),
    KEYWORD("if", TOKEN_IF),
    KEYWORD("implements", TOKEN_EXTENDS),
    KEYWORD("import", TOKEN_IMPORT),
    KEYWORD("instanceof", TOKEN_IS_TYPE),
    KEYWORD("interface", TOKEN_INTERFACE),
    KEYWORD("native", TOKEN_MODIFIER),
    KEYWORD("new", TOKEN_NEW),
    KEYWORD("null", TOKEN_NULL),
    KEYWORD("package", TOKEN_NAMESPACE),
    CONTEXTUAL("permits", TOKEN_WHERE, USE_BETWEEN),
    KEYWORD("private", TOKEN_MODIFIER),
    KEYWORD("protected", TOKEN_MODIFIER),
    KEYWORD("public", TOKEN_MODIFIER),
    CONTEXTUAL("record", TOKEN_CLASS, USE_BEFORE_WORD),
    KEYWORD("return", TOKEN_RETURN),
    CONTEXTUAL("sealed", TOKEN_MODIFIER, USE_BEFORE_DECLARATION),
    KEYWORD("static", TOKEN_MODIFIER),
    KEYWORD("strictfp", TOKEN_MODIFIER),
    KEYWORD("super", TOKEN_SUPER),
    KEYWORD("switch", TOKEN_SWITCH),
    CONTEXTUAL("synchronized", TOKEN_WITH, USE_CALLED),
    KEYWORD("synchronized", TOKEN_MODIFIER),
    KEYWORD("this", TOKEN_SELF),
    KEYWORD("throw", TOKEN_THROW),
    KEYWORD("throws", TOKEN_WHERE),
    KEYWORD("transient", TOKEN_MODIFIER),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("try", TOKEN_TRY),
    CONTEXTUAL("var", TOKEN_DECLARE, USE_BEFORE_WORD),
    KEYWORD("volatile", TOKEN_MODIFIER),
    CONTEXTUAL("when", TOKEN_GUARD, USE_BETWEEN),
    KEYWORD("while", TOKEN_WHILE),
    CONTEXTUAL("yield", TOKEN_YIELD, USE_BEFORE_OPERAND),
};

static void lex_name(Lexer *lexer) {
    if (WORD_AT(lexer->at, "non-sealed"))
        lexer_take(lexer, TOKEN_MODIFIER, strlen("non-sealed"));
    else
        lex_word(lexer);
}

static void lex_greater(Lexer *lexer) {
    if (!lex_types_closer(lexer)) {
        lex_common(lexer);
        return;
    }
    // The types in `a.<T>b()` would break the chain.
    Token *opener = lexer_mate(lexer, lexer_last(lexer));
    if (opener[-1].kind == TOKEN_DOT)
        lexer->next = opener;
}

static void lex_mark(Lexer *lexer) {
    const char *at = lexer->at;
    if (*at == '{') {
        TokenRole role = lexer_last(lexer)->kind == TOKEN_CLOSE_PAREN ? ROLE_MEMBERS : ROLE_NONE;
        lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = role;
    } else if (*at == '"' && TEXT_AT(at, "\"\"\"")) {
        lex_string(lexer, 3, &(Quote){.close = '"', .repeat = 3, .multiline = true});
    } else if (*at == '"' || *at == '\'') {
        lex_plain_string(lexer);
    } else if (*at == '>') {
        lex_greater(lexer);
    } else if (*at == '@' && WORD_AT(at + 1, "interface")) {
        lexer->at++;
    } else {
        lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    lexer_run(lexer, COMMENTS_SLASH, NULL, lex_name, lex_mark);
}

const Lexicon JAVA_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
};
