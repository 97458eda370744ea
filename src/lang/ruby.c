// Ruby: its words and operators.
#include "lang/ruby.h"

#include "lang/quotes.h"

static const Keyword KEYWORDS[] = {
    KEYWORD("alias", TOKEN_OPERATOR),
    KEYWORD("and", TOKEN_AND),
    KEYWORD("begin", TOKEN_TRY),
    KEYWORD("break", TOKEN_BREAK),
    KEYWORD("case", TOKEN_SWITCH),
    KEYWORD("class", TOKEN_CLASS),
    KEYWORD("def", TOKEN_FUNCTION),
    KEYWORD("do", TOKEN_DO),
    NOTED("downto", TOKEN_NAME, ROLE_STEPS),
    NOTED("each", TOKEN_NAME, ROLE_EACH),
    NOTED("each_index", TOKEN_NAME, ROLE_EACH),
    NOTED("each_key", TOKEN_NAME, ROLE_EACH),
    NOTED("each_line", TOKEN_NAME, ROLE_EACH),
    NOTED("each_pair", TOKEN_NAME, ROLE_EACH),
    NOTED("each_slice", TOKEN_NAME, ROLE_STEPS),
    NOTED("each_value", TOKEN_NAME, ROLE_EACH),
    NOTED("each_with_index", TOKEN_NAME, ROLE_EACH),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("elsif", TOKEN_ELSE_IF),
    KEYWORD("end", TOKEN_END),
    KEYWORD("ensure", TOKEN_FINALLY),
    KEYWORD("fail", TOKEN_THROW),
    KEYWORD("false", TOKEN_FALSE),
    KEYWORD("for", TOKEN_FOR),
    NOTED("if", TOKEN_IF, ROLE_IF),
    KEYWORD("in", TOKEN_IN),
    NOTED("lambda", TOKEN_NAME, ROLE_LAMBDA),
    KEYWORD("loop", TOKEN_LOOP),
    KEYWORD("module", TOKEN_CLASS),
    KEYWORD("next", TOKEN_CONTINUE),
    KEYWORD("nil", TOKEN_NULL),
    KEYWORD("not", TOKEN_NOT),
    KEYWORD("or", TOKEN_OR),
    NOTED("proc", TOKEN_NAME, ROLE_LAMBDA),
    KEYWORD("raise", TOKEN_THROW),
    NOTED("require", TOKEN_NAME, ROLE_REQUIRE),
    NOTED("require_relative", TOKEN_NAME, ROLE_REQUIRE),
    NOTED("rescue", TOKEN_CATCH, ROLE_RESCUE),
    KEYWORD("retry", TOKEN_RETRY),
    KEYWORD("return", TOKEN_RETURN),
    KEYWORD("self", TOKEN_SELF),
    NOTED("step", TOKEN_NAME, ROLE_STEPS),
    KEYWORD("super", TOKEN_SUPER),
    KEYWORD("then", TOKEN_END),
    NOTED("times", TOKEN_NAME, ROLE_TIMES),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("undef", TOKEN_OPERATOR),
    NOTED("unless", TOKEN_UNLESS, ROLE_UNLESS),
    NOTED("until", TOKEN_UNTIL, ROLE_UNTIL),
    NOTED("upto", TOKEN_NAME, ROLE_STEPS),
    KEYWORD("when", TOKEN_CASE),
    NOTED("while", TOKEN_WHILE, ROLE_WHILE),
    KEYWORD("yield", TOKEN_YIELD),
};

static const char *skip_name(const char *at) {
    at = skip_word(at);
    bool has_suffix = (*at == '?' || *at == '!') && (at[1] != '=' || is_one_of(at[2], "=~>"));
    return at + has_suffix;
}

// `loop`, `raise` and `fail` are only methods, and so may be variables as well.
static bool is_keyword(const Lexer *lexer, const Keyword *keyword, const char *end) {
    if (!keyword || keyword->kind == TOKEN_NAME || lexer_last(lexer)->kind == TOKEN_DOT)
        return false;
    const char *next = skip_blanks(end);
    if (keyword->kind == TOKEN_LOOP)
        return *next == '{' || WORD_AT(next, "do");
    return keyword->kind != TOKEN_THROW || !is_one_of(*next, "=.,+");
}

// After a method's name: opens its arguments if they have no parentheses.
static void lex_after_callee(Lexer *lexer) {
    if (!is_blank(*lexer->at))
        return;
    const char *next = skip_blanks(lexer->at);
    if (WORD_AT(next, "def"))
        lexer_last(lexer)->kind = TOKEN_MODIFIER;
    else if (ruby_starts_argument(lexer, next))
        ruby_open_command(lexer);
}

static void lex_name(Lexer *lexer) {
    const char *word = lexer->at;
    const char *end = skip_name(word);
    size_t len = (size_t)(end - word);
    if (end[0] == ':' && end[1] != ':' && lexer_last(lexer)->kind != TOKEN_QUESTION) {
        lexer_take(lexer, TOKEN_NAME, len);
        lexer_take(lexer, TOKEN_COLON, 1);
        return;
    }
    const Keyword *keyword = keywords_find(&lexer->keywords, word, len);
    if (!is_keyword(lexer, keyword, end)) {
        lexer_take(lexer, TOKEN_NAME, len)->role =
            keyword && keyword->kind == TOKEN_NAME ? keyword->role : ROLE_NONE;
        if (!is_upper(*word))
            lex_after_callee(lexer);
    } else if (keyword->kind == TOKEN_OPERATOR) { // names methods, in any spelling
        lexer->at = find_bytes(end, lexer->end, (ByteSet){{'\n', '\r', ';', '}'}});
    } else {
        ruby_lex_keyword(lexer, keyword, end);
        if (keyword->kind == TOKEN_YIELD || keyword->kind == TOKEN_SUPER)
            lex_after_callee(lexer);
    }
}

static void lex_global(Lexer *lexer) {
    if (byte_class(lexer->at[1]) == BYTE_MARK || lexer->at[1] == '$')
        lexer_take(lexer, TOKEN_NAME, 2);
    else
        lex_bare_name(lexer, 1);
}

static void lex_field(Lexer *lexer) {
    lexer_take(lexer, TOKEN_SELF, run_length(lexer->at));
    lexer_add_virtual(lexer, TOKEN_DOT);
    lex_bare_name(lexer, 0);
}

static void lex_operator(Lexer *lexer) {
    const char *at = lexer->at;
    if (TEXT_AT(at, "::") && !lexer_after_value(lexer))
        lexer->at += 2;
    else if (TEXT_AT(at, ".."))
        lexer_take(lexer, at[2] == '.' ? TOKEN_RANGE : TOKEN_RANGE_INCLUSIVE, at[2] == '.' ? 3 : 2);
    else if (TEXT_AT(at, "&."))
        lexer_take(lexer, TOKEN_DOT, 2);
    else if (TEXT_AT(at, "=>"))
        ruby_lex_arrow(lexer);
    else if (TEXT_AT(at, "->"))
        ruby_lex_lambda(lexer);
    else if (TEXT_AT(at, "=~") || TEXT_AT(at, "!~"))
        lexer_take(lexer, TOKEN_OPERATOR, 2);
    else if (TEXT_AT(at, "<=>"))
        lexer_take(lexer, TOKEN_OPERATOR, 3);
    else if (*at == '?')
        lexer_take(lexer, TOKEN_QUESTION, 1);
    else
        lex_common(lexer);
}

static void lex_mark(Lexer *lexer) {
    switch (*lexer->at) {
    case '@':
        lex_field(lexer);
        break;
    case '{':
        ruby_lex_brace(lexer);
        break;
    case ')':
    case ']':
    case '}':
        ruby_lex_closer(lexer);
        break;
    case '|':
        ruby_lex_bar(lexer);
        break;
    case ';':
        lexer->at++;
        ruby_end_statement(lexer);
        break;
    case '\\':
        lexer->at = skip_newline(lexer->at + 1);
        break;
    default:
        if (!ruby_lex_literal(lexer))
            lex_operator(lexer);
    }
}

// At the start of a line: passes over `=begin` to `=end`, or all after `__END__`.
static bool skip_text(Lexer *lexer) {
    const char *at = lexer->at;
    if (WORD_AT(at, "__END__")) {
        lexer->at = lexer->end;
        return true;
    }
    if (!WORD_AT(at, "=begin"))
        return false;
    while (at < lexer->end && !WORD_AT(at, "=end"))
        at = find_line_end(at, lexer->end) + 1;
    if (at >= lexer->end)
        lexer_note_unclosed(lexer, lexer->at + strlen("=begin"));
    at = at < lexer->end ? at : lexer->end;
    lexer_add_comment(lexer, lexer->at + strlen("=begin"), at);
    lexer->at = find_line_end(at, lexer->end);
    return true;
}

static void lex_code(Lexer *lexer) {
    while (lexer_advance(lexer, COMMENTS_HASH)) {
        if (lexer->at == lexer->line && skip_text(lexer))
            continue;
        if (lexer->line_start)
            ruby_start_line(lexer);
        if (*lexer->at == '$')
            lex_global(lexer);
        else if (is_letter(*lexer->at))
            lex_name(lexer);
        else
            lex_mark(lexer);
    }
}

const Lexicon RUBY_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
    .finish = ruby_close_commands,
};
