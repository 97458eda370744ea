// PHP. Text outside its tags gives no tokens, and `if (…): … endif` gets braces.
#include "lang/quotes.h"

#include <strings.h>

static const Keyword KEYWORDS[] = {
    KEYWORD("abstract", TOKEN_MODIFIER),
    KEYWORD("and", TOKEN_AND),
    KEYWORD("as", TOKEN_AS),
    KEYWORD("break", TOKEN_BREAK),
    KEYWORD("case", TOKEN_CASE),
    KEYWORD("catch", TOKEN_CATCH),
    KEYWORD("class", TOKEN_CLASS),
    KEYWORD("clone", TOKEN_OPERATOR),
    KEYWORD("const", TOKEN_DECLARE),
    KEYWORD("continue", TOKEN_CONTINUE),
    NOTED("default", TOKEN_NAME, ROLE_DEFAULT),
    KEYWORD("do", TOKEN_DO),
    KEYWORD("echo", TOKEN_OPERATOR),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("elseif", TOKEN_ELSE_IF),
    KEYWORD("endfor", TOKEN_END),
    KEYWORD("endforeach", TOKEN_END),
    KEYWORD("endif", TOKEN_END),
    KEYWORD("endswitch", TOKEN_END),
    KEYWORD("endwhile", TOKEN_END),
    CONTEXTUAL("enum", TOKEN_CLASS, USE_BEFORE_WORD),
    KEYWORD("extends", TOKEN_EXTENDS),
    KEYWORD("false", TOKEN_FALSE),
    KEYWORD("final", TOKEN_MODIFIER),
    KEYWORD("finally", TOKEN_FINALLY),
    KEYWORD("fn", TOKEN_FUNCTION),
    KEYWORD("for", TOKEN_FOR),
    KEYWORD("foreach", TOKEN_FOR),
    KEYWORD("function", TOKEN_FUNCTION),
    KEYWORD("global", TOKEN_OPERATOR),
    KEYWORD("goto", TOKEN_GOTO),
    KEYWORD("if", TOKEN_IF),
    KEYWORD("implements", TOKEN_EXTENDS),
    KEYWORD("include", TOKEN_OPERATOR),
    KEYWORD("include_once", TOKEN_OPERATOR),
    KEYWORD("instanceof", TOKEN_IS_TYPE),
    KEYWORD("interface", TOKEN_INTERFACE),
    CONTEXTUAL("match", TOKEN_SWITCH, USE_CALLED),
    KEYWORD("namespace", TOKEN_NAMESPACE),
    KEYWORD("new", TOKEN_NEW),
    KEYWORD("null", TOKEN_NULL),
    KEYWORD("or", TOKEN_OR),
    KEYWORD("parent", TOKEN_SUPER),
    KEYWORD("print", TOKEN_OPERATOR),
    NOTED("private", TOKEN_MODIFIER, ROLE_FIELD),
    NOTED("protected", TOKEN_MODIFIER, ROLE_FIELD),
    NOTED("public", TOKEN_MODIFIER, ROLE_FIELD),
    NOTED("readonly", TOKEN_MODIFIER, ROLE_FIELD),
    KEYWORD("require", TOKEN_OPERATOR),
    KEYWORD("require_once", TOKEN_OPERATOR),
    KEYWORD("return", TOKEN_RETURN),
    KEYWORD("self", TOKEN_SELF),
    KEYWORD("static", TOKEN_MODIFIER),
    KEYWORD("switch", TOKEN_SWITCH),
    KEYWORD("throw", TOKEN_THROW),
    KEYWORD("trait", TOKEN_INTERFACE),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("try", TOKEN_TRY),
    KEYWORD("use", TOKEN_IMPORT),
    KEYWORD("var", TOKEN_MODIFIER),
    KEYWORD("while", TOKEN_WHILE),
    KEYWORD("yield", TOKEN_YIELD),
};

static void skip_html(Lexer *lexer) {
    const char *at = lexer->at;
    while ((at = find_bytes(at, lexer->end, (ByteSet){{'<'}})) < lexer->end) {
        if (*++at != '?')
            continue;
        if (strncasecmp(at, "?php", strlen("?php")) == 0) {
            at += strlen("?php");
            break;
        }
        if (*++at == '=' || is_space(*at)) {
            at += *at == '=';
            break;
        }
    }
    lexer->at = at;
}

// A closing tag ends even a comment.
static void lex_short_comment(Lexer *lexer, size_t opener_len) {
    const char *from = lexer->at + opener_len;
    const char *at = from;
    while (*(at = find_bytes(at, lexer->end, (ByteSet){{'\n', '\r', '?'}})) == '?' && at[1] != '>')
        at++;
    lexer_add_comment(lexer, from, at);
    lexer->at = at;
}

static bool in_colon_block(const Lexer *lexer) {
    return lexer->level->is_virtual && lexer->level->kind == TOKEN_OPEN_BRACE;
}

// Puts the closer of a block that began with a colon before the word just taken.
static void close_colon_block(Lexer *lexer) {
    Token word = *lexer_last(lexer);
    lexer_drop(lexer);
    lexer_close(lexer, 0);
    const char *text = lexer_text(lexer, &word).ptr;
    lexer_add(lexer, word.kind, text, text + word.len);
}

// Any keyword may name a function, a constant, an argument or a namespace.
static bool is_used_as_name(const Token *token, const char *rest) {
    TokenKind before = token[-1].kind;
    if (before == TOKEN_FUNCTION || before == TOKEN_DECLARE || rest[0] == '\\')
        return true;
    return rest[0] == ':' && rest[1] != ':' &&
           (before == TOKEN_OPEN_PAREN || before == TOKEN_COMMA);
}

static void lex_name(Lexer *lexer) {
    Token *token = lex_word(lexer);
    if (token->kind == TOKEN_NAME)
        return;
    TokenKind before = token[-1].kind;
    if (is_used_as_name(token, lexer->at))
        token->kind = TOKEN_NAME;
    else if (token->kind == TOKEN_MODIFIER &&
             (TEXT_AT(lexer->at, "::") || before == TOKEN_NEW || before == TOKEN_COLON ||
              before == TOKEN_QUESTION || before == TOKEN_PIPE) &&
             str_eq(lexer_text(lexer, token), STR("static")))
        token->kind = TOKEN_SELF;
    else if (in_colon_block(lexer) &&
             (token->kind == TOKEN_END ||
              (token->kind == TOKEN_ELSE && *skip_spaces(lexer->at) == ':') ||
              (token->kind == TOKEN_ELSE_IF && before != TOKEN_CLOSE_BRACE)))
        close_colon_block(lexer);
}

static void lex_variable(Lexer *lexer) {
    Token *token = lex_bare_name(lexer, run_length(lexer->at));
    if (token[-1].kind != TOKEN_DOT && str_eq(lexer_text(lexer, token), STR("this")))
        token->kind = TOKEN_SELF;
}

static bool after_header(const Lexer *lexer) {
    const Token *last = lexer_last(lexer);
    if (last->kind != TOKEN_CLOSE_PAREN)
        return last->kind == TOKEN_ELSE;
    TokenKind word = lexer_mate(lexer, last)[-1].kind;
    return word == TOKEN_IF || word == TOKEN_ELSE_IF || word == TOKEN_WHILE || word == TOKEN_FOR ||
           word == TOKEN_SWITCH;
}

static void lex_heredoc(Lexer *lexer) {
    const char *tag = skip_blanks(lexer->at + strlen("<<<"));
    Quote quote = {.holes = *tag == '\'' ? HOLES_NONE : HOLES_VARIABLE, .raw = *tag == '\''};
    tag += *tag == '\'' || *tag == '"';
    const char *end = skip_word(tag);
    quote.tag = (Str){tag, (size_t)(end - tag)};
    end += *end == '\'' || *end == '"';
    lex_string(lexer, (size_t)(end - lexer->at), &quote);
}

static void lex_question(Lexer *lexer) {
    const char *at = lexer->at;
    if (at[1] == '>') {
        lexer->at += 2;
        lexer_end_statement(lexer);
        skip_html(lexer);
    } else if (TEXT_AT(at, "?->")) {
        lexer_take(lexer, TOKEN_DOT, 3);
    } else if (at[1] == ':') {
        lexer_take(lexer, TOKEN_COALESCE, 2);
    } else {
        lex_common(lexer);
    }
}

static void lex_backslash(Lexer *lexer) {
    // Only a step within a name touches the word before it.
    if (lexer_last(lexer)->kind == TOKEN_NAME && is_word(lexer->at[-1]))
        lexer_take(lexer, TOKEN_DOT, 1);
    else
        lexer->at++;
}

static void lex_mark(Lexer *lexer) {
    const char *at = lexer->at;
    if (*at == '\'' || *at == '"' || *at == '`') {
        HoleStyle holes = *at == '\'' ? HOLES_NONE : HOLES_VARIABLE;
        lex_string(lexer, 1, &(Quote){.close = *at, .holes = holes, .multiline = true});
    } else if (TEXT_AT(at, "->")) {
        lexer_take(lexer, TOKEN_DOT, 2);
    } else if (TEXT_AT(at, "/*")) {
        lex_block_comment(lexer, false);
    } else if (TEXT_AT(at, "#[")) {
        lexer_take(lexer, TOKEN_AT, 1);
    } else if (*at == '#' || TEXT_AT(at, "//")) {
        lex_short_comment(lexer, *at == '#' ? 1 : 2);
    } else if (*at == '.' && at[1] != '.' && (lexer_after_value(lexer) || !is_digit(at[1]))) {
        lexer_take(lexer, at[1] == '=' ? TOKEN_ADD_ASSIGN : TOKEN_PLUS, at[1] == '=' ? 2 : 1);
    } else if (*at == ':' && at[1] != ':' && after_header(lexer)) {
        lexer->at++;
        lexer_open(lexer, TOKEN_OPEN_BRACE, 0);
    } else if (*at == '?') {
        lex_question(lexer);
    } else if (*at == '\\') {
        lex_backslash(lexer);
    } else if (*at == '@') {
        lexer->at++;
    } else if (TEXT_AT(at, "<<<")) {
        lex_heredoc(lexer);
    } else {
        lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    while (lexer_advance(lexer, COMMENTS_OWN)) {
        if (*lexer->at == '$')
            lex_variable(lexer);
        else if (is_letter(*lexer->at))
            lex_name(lexer);
        else
            lex_mark(lexer);
    }
}

const Lexicon PHP_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
    .any_case = true,
    .start = skip_html,
};
