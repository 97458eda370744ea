// C#. Preprocessor lines are passed over, so the code of every branch counts.
#include "lang/quotes.h"

static const Keyword KEYWORDS[] = {
    KEYWORD("abstract", TOKEN_MODIFIER),
    CONTEXTUAL("and", TOKEN_AND, USE_BETWEEN),
    KEYWORD("as", TOKEN_AS),
    CONTEXTUAL("async", TOKEN_MODIFIER, USE_BEFORE_OPERAND),
    KEYWORD("await", TOKEN_AWAIT),
    KEYWORD("base", TOKEN_SUPER),
    KEYWORD("break", TOKEN_BREAK),
    KEYWORD("case", TOKEN_CASE),
    KEYWORD("catch", TOKEN_CATCH),
    KEYWORD("checked", TOKEN_MODIFIER),
    KEYWORD("class", TOKEN_CLASS),
    KEYWORD("const", TOKEN_MODIFIER),
    KEYWORD("continue", TOKEN_CONTINUE),
    NOTED("default", TOKEN_NAME, ROLE_DEFAULT),
    CONTEXTUAL("delegate", TOKEN_MODIFIER, USE_BEFORE_WORD),
    KEYWORD("delegate", TOKEN_FUNCTION),
    KEYWORD("do", TOKEN_DO),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("enum", TOKEN_CLASS),
    KEYWORD("event", TOKEN_MODIFIER),
    KEYWORD("extern", TOKEN_MODIFIER),
    KEYWORD("false", TOKEN_FALSE),
    CONTEXTUAL("file", TOKEN_MODIFIER, USE_BEFORE_DECLARATION),
    KEYWORD("finally", TOKEN_FINALLY),
    CONTEXTUAL("fixed", TOKEN_WITH, USE_CALLED),
    KEYWORD("for", TOKEN_FOR),
    KEYWORD("foreach", TOKEN_FOR),
    CONTEXTUAL("global", TOKEN_MODIFIER, USE_BEFORE_WORD),
    KEYWORD("goto", TOKEN_GOTO),
    KEYWORD("if", TOKEN_IF),
    KEYWORD("in", TOKEN_IN),
    KEYWORD("interface", TOKEN_INTERFACE),
    KEYWORD("internal", TOKEN_MODIFIER),
    KEYWORD("is", TOKEN_IS_TYPE),
    KEYWORD("lock", TOKEN_WITH),
    KEYWORD("namespace", TOKEN_NAMESPACE),
    KEYWORD("new", TOKEN_NEW),
    CONTEXTUAL("not", TOKEN_NOT, USE_BEFORE_OPERAND),
    KEYWORD("null", TOKEN_NULL),
    CONTEXTUAL("or", TOKEN_OR, USE_BETWEEN),
    KEYWORD("out", TOKEN_MODIFIER),
    KEYWORD("override", TOKEN_MODIFIER),
    NOTED("params", TOKEN_MODIFIER, ROLE_VARIADIC),
    {"partial", TOKEN_MODIFIER, USE_BEFORE_WORD, ROLE_PARTIAL},
    KEYWORD("private", TOKEN_MODIFIER),
    KEYWORD("protected", TOKEN_MODIFIER),
    KEYWORD("public", TOKEN_MODIFIER),
    KEYWORD("readonly", TOKEN_MODIFIER),
    CONTEXTUAL("record", TOKEN_CLASS, USE_BEFORE_WORD),
    KEYWORD("ref", TOKEN_MODIFIER),
    CONTEXTUAL("required", TOKEN_MODIFIER, USE_BEFORE_WORD),
    KEYWORD("return", TOKEN_RETURN),
    KEYWORD("sealed", TOKEN_MODIFIER),
    KEYWORD("static", TOKEN_MODIFIER),
    KEYWORD("struct", TOKEN_CLASS),
    KEYWORD("switch", TOKEN_SWITCH),
    KEYWORD("this", TOKEN_SELF),
    KEYWORD("throw", TOKEN_THROW),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("try", TOKEN_TRY),
    KEYWORD("unchecked", TOKEN_MODIFIER),
    KEYWORD("unsafe", TOKEN_MODIFIER),
    CONTEXTUAL("using", TOKEN_WITH, USE_CALLED),
    NOTED("using", TOKEN_IMPORT, ROLE_MEMBERS),
    CONTEXTUAL("var", TOKEN_DECLARE, USE_BEFORE_OPERAND),
    KEYWORD("virtual", TOKEN_MODIFIER),
    KEYWORD("volatile", TOKEN_MODIFIER),
    CONTEXTUAL("when", TOKEN_GUARD, USE_BEFORE_OPERAND),
    CONTEXTUAL("where", TOKEN_WHERE, USE_BETWEEN),
    KEYWORD("while", TOKEN_WHILE),
    CONTEXTUAL("yield", TOKEN_YIELD, USE_BEFORE_WORD),
};

// Takes a string with any prefix of `$` and `@`, or returns false.
static bool lex_quoted(Lexer *lexer) {
    const char *at = lexer->at;
    bool verbatim = *at == '@';
    at += verbatim;
    size_t dollars = *at == '$' ? run_length(at) : 0;
    at += dollars;
    if (*at == '@') {
        verbatim = true;
        at++;
    }
    if (*at != '"')
        return false;
    size_t repeat = !verbatim && TEXT_AT(at, "\"\"\"") ? run_length(at) : 1;
    bool raw = verbatim || repeat > 1;
    Quote quote = {.close = '"',
                   .repeat = repeat,
                   .holes = dollars ? HOLES_BRACE : HOLES_NONE,
                   .hole_marks = dollars,
                   .raw = raw,
                   .doubles = verbatim,
                   .multiline = raw};
    lex_string(lexer, (size_t)(at - lexer->at) + repeat, &quote);
    return true;
}

// `yield return x` is a plain yield, and `yield break` a plain return.
static void lex_name(Lexer *lexer) {
    if (*lexer->at == '$' && lex_quoted(lexer))
        return;
    Token *token = lex_word(lexer);
    if (token[-1].kind != TOKEN_YIELD ||
        (token->kind != TOKEN_RETURN && token->kind != TOKEN_BREAK))
        return;
    if (token->kind == TOKEN_BREAK)
        token[-1].kind = TOKEN_RETURN;
    lexer_drop(lexer);
}

static void lex_mark(Lexer *lexer) {
    const char *at = lexer->at;
    if (*at == '"' || *at == '@') {
        if (!lex_quoted(lexer))
            lex_bare_name(lexer, 1);
    } else if (*at == '\'') {
        lex_plain_string(lexer);
    } else if (*at == '#' && lexer->line_start) {
        lexer->at = find_line_end(at, lexer->end);
    } else if (*at == '!') {
        lex_bang(lexer);
    } else if (*at == ':' && at[1] != ':' && lexer->level->kind == TOKEN_OPEN_HOLE) {
        lex_format(lexer);
    } else if (TEXT_AT(at, "->")) {
        lexer_take(lexer, TOKEN_DOT, 2);
    } else if (*at != '>' || !lex_types_closer(lexer)) {
        lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    lexer_run(lexer, COMMENTS_SLASH, NULL, lex_name, lex_mark);
}

const Lexicon CSHARP_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
};
