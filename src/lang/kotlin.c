// Kotlin. A line break that ends a statement becomes TOKEN_END, and a call that has only a lambda
// gets its parentheses.
#include "lang/quotes.h"

// The state of a level: between a declaration's keyword and its body.
enum { IN_HEADER = 1 };

// How many tokens of annotations and modifiers may stand between a class and its constructor.
enum { CONSTRUCTOR_REACH = 12 };

#define MODIFIER(word) CONTEXTUAL(word, TOKEN_MODIFIER, USE_BEFORE_DECLARATION)

static const Keyword KEYWORDS[] = {
    MODIFIER("abstract"),
    MODIFIER("actual"),
    MODIFIER("annotation"),
    KEYWORD("as", TOKEN_AS),
    KEYWORD("break", TOKEN_BREAK),
    CONTEXTUAL("by", TOKEN_ASSIGN, USE_BETWEEN),
    KEYWORD("catch", TOKEN_CATCH),
    KEYWORD("class", TOKEN_CLASS),
    {"companion", TOKEN_MODIFIER, USE_BEFORE_DECLARATION, ROLE_MEMBERS},
    MODIFIER("const"),
    CONTEXTUAL("constructor", TOKEN_FUNCTION, USE_CALLED),
    KEYWORD("continue", TOKEN_CONTINUE),
    CONTEXTUAL("crossinline", TOKEN_MODIFIER, USE_BEFORE_WORD),
    MODIFIER("data"),
    KEYWORD("do", TOKEN_DO),
    CONTEXTUAL("downTo", TOKEN_RANGE_INCLUSIVE, USE_BETWEEN),
    KEYWORD("else", TOKEN_ELSE),
    MODIFIER("enum"),
    MODIFIER("expect"),
    MODIFIER("external"),
    KEYWORD("false", TOKEN_FALSE),
    MODIFIER("final"),
    KEYWORD("finally", TOKEN_FINALLY),
    KEYWORD("for", TOKEN_FOR),
    NOTED("forEach", TOKEN_NAME, ROLE_EACH),
    NOTED("forEachIndexed", TOKEN_NAME, ROLE_EACH),
    KEYWORD("fun", TOKEN_FUNCTION),
    NOTED("get", TOKEN_NAME, ROLE_ACCESSOR),
    KEYWORD("if", TOKEN_IF),
    CONTEXTUAL("import", TOKEN_IMPORT, USE_BEFORE_WORD),
    KEYWORD("in", TOKEN_IN),
    MODIFIER("infix"),
    CONTEXTUAL("init", TOKEN_MODIFIER, USE_BEFORE_BRACE),
    MODIFIER("inline"),
    MODIFIER("inner"),
    KEYWORD("interface", TOKEN_INTERFACE),
    MODIFIER("internal"),
    KEYWORD("is", TOKEN_IS_TYPE),
    MODIFIER("lateinit"),
    CONTEXTUAL("noinline", TOKEN_MODIFIER, USE_BEFORE_WORD),
    KEYWORD("null", TOKEN_NULL),
    KEYWORD("object", TOKEN_CLASS),
    MODIFIER("open"),
    MODIFIER("operator"),
    MODIFIER("override"),
    KEYWORD("package", TOKEN_NAMESPACE),
    CONTEXTUAL("private", TOKEN_MODIFIER, USE_BEFORE_OPERAND),
    CONTEXTUAL("protected", TOKEN_MODIFIER, USE_BEFORE_OPERAND),
    MODIFIER("public"),
    NOTED("repeat", TOKEN_NAME, ROLE_TIMES),
    KEYWORD("return", TOKEN_RETURN),
    MODIFIER("sealed"),
    NOTED("set", TOKEN_NAME, ROLE_ACCESSOR),
    KEYWORD("super", TOKEN_SUPER),
    MODIFIER("suspend"),
    MODIFIER("tailrec"),
    KEYWORD("this", TOKEN_SELF),
    KEYWORD("throw", TOKEN_THROW),
    CONTEXTUAL("error", TOKEN_THROW, USE_CALLED),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("try", TOKEN_TRY),
    KEYWORD("typealias", TOKEN_TYPE),
    CONTEXTUAL("until", TOKEN_RANGE, USE_BETWEEN),
    NOTED("val", TOKEN_DECLARE, ROLE_FIELD),
    MODIFIER("value"),
    NOTED("var", TOKEN_DECLARE, ROLE_FIELD),
    {"vararg", TOKEN_MODIFIER, USE_BEFORE_WORD, ROLE_VARIADIC},
    KEYWORD("when", TOKEN_SWITCH),
    CONTEXTUAL("where", TOKEN_WHERE, USE_BETWEEN),
    KEYWORD("while", TOKEN_WHILE),
};

static bool continues_line(const Lexer *lexer) {
    const char *at = lexer->at;
    if (is_letter(*at))
        return WORD_AT(at, "as") || TEXT_AT(at, "by ") ||
               (lexer->level->state == IN_HEADER && WORD_AT(at, "where"));
    return (is_one_of(*at, ".?:&|=,{}") && !TEXT_AT(at, "::")) || TEXT_AT(at, "->");
}

static void start_line(Lexer *lexer) {
    const Token *last = lexer_last(lexer);
    bool complete = lexer_may_end_statement(lexer) || last->kind == TOKEN_QUESTION ||
                    last->kind == TOKEN_COMPANION ||
                    (last->kind == TOKEN_STAR && last[-1].kind == TOKEN_DOT);
    if (complete && lexer_among_statements(lexer) && !continues_line(lexer))
        lexer_end_statement(lexer);
}

// A primary constructor may stand on a line of its own, below the class's name.
static void join_constructor(Lexer *lexer) {
    Token *keyword = lexer_last(lexer);
    Token *first = keyword;
    for (; keyword - first < CONSTRUCTOR_REACH && first[-1].kind != TOKEN_CLASS; first--) {
        TokenKind kind = first[-1].kind;
        if (first - 1 == lexer->tokens.items || token_opens(kind) || token_closes(kind))
            return;
    }
    for (; first < keyword && keyword - first < CONSTRUCTOR_REACH; first++)
        if (first->kind == TOKEN_END)
            first->kind = TOKEN_MODIFIER;
}

// At the `@` that follows a word: `return@label`, `this@Outer`, or `label@`.
static void lex_label(Lexer *lexer) {
    TokenKind kind = lexer_last(lexer)->kind;
    const char *name = ++lexer->at;
    if (kind == TOKEN_RETURN || kind == TOKEN_BREAK || kind == TOKEN_CONTINUE)
        lexer_take(lexer, TOKEN_NAME, (size_t)(skip_word(name) - name))->role = ROLE_LABEL;
    else if (kind != TOKEN_NAME)
        lexer->at = skip_word(name);
    else if (*skip_blanks(name) == '{')
        lexer_drop(lexer);
    else
        lexer_add(lexer, TOKEN_COLON, name - 1, name);
}

static void lex_quoted(Lexer *lexer, size_t dollars) {
    bool raw = TEXT_AT(lexer->at + dollars, "\"\"\"");
    Quote quote = {.close = '"',
                   .repeat = raw ? 3 : 1,
                   .holes = HOLES_DOLLAR,
                   .hole_marks = dollars,
                   .raw = raw,
                   .multiline = raw};
    lex_string(lexer, dollars + quote.repeat, &quote);
}

static void lex_name(Lexer *lexer) {
    if (*lexer->at == '$' && lexer->at[run_length(lexer->at)] == '"') {
        lex_quoted(lexer, run_length(lexer->at));
        return;
    }
    Token *token = lex_word(lexer);
    if (token->kind == TOKEN_CLASS && token[-1].role == ROLE_MEMBERS)
        token->kind = TOKEN_COMPANION;
    if (token->kind >= TOKEN_FUNCTION && token->kind <= TOKEN_COMPANION)
        lexer->level->state = IN_HEADER;
    if (token->kind == TOKEN_FUNCTION && str_eq(lexer_text(lexer, token), STR("constructor")))
        join_constructor(lexer);
    if (token->kind == TOKEN_AS && *lexer->at == '?')
        lexer->at++;
    if (*lexer->at == '@')
        lex_label(lexer);
}

static void lex_brace(Lexer *lexer) {
    TokenKind last = lexer_last(lexer)->kind;
    bool is_body = lexer->level->state == IN_HEADER || last == TOKEN_MODIFIER;
    lexer->level->state = 0;
    if (!is_body && (last == TOKEN_NAME || last == TOKEN_CLOSE_TYPES))
        lexer_add_empty_call(lexer);
    lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = is_body ? ROLE_NONE : ROLE_LAMBDA;
}

static void lex_mark(Lexer *lexer) {
    const char *at = lexer->at;
    if (*at == '{') {
        lex_brace(lexer);
    } else if (*at == '"') {
        lex_quoted(lexer, 0);
    } else if (*at == '\'') {
        lex_plain_string(lexer);
    } else if (*at == '`') {
        lex_string(lexer, 1, &(Quote){.close = '`', .raw = true});
        lexer_last(lexer)->kind = TOKEN_NAME;
    } else if (*at == '!') {
        lex_bang(lexer);
    } else if (TEXT_AT(at, "?:") && at[2] != ':') {
        lexer_take(lexer, TOKEN_COALESCE, 2);
    } else if (TEXT_AT(at, "..")) {
        lexer_take(lexer, at[2] == '<' ? TOKEN_RANGE : TOKEN_RANGE_INCLUSIVE, at[2] == '<' ? 3 : 2);
    } else if (*at != '>' || !lex_types_closer(lexer)) {
        if (*at == '=')
            lexer->level->state = 0;
        lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    lexer_run(lexer, COMMENTS_SLASH_NESTED, start_line, lex_name, lex_mark);
}

const Lexicon KOTLIN_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
};
