// Rust. A closure's bars become a keyword and parentheses, and a macro looks like a call.
#include "lang/quotes.h"

// What a bracket is for.
enum { FOR_CLOSURE = 1, FOR_ITEM_MACRO };

static const Keyword KEYWORDS[] = {
    KEYWORD("None", TOKEN_NULL),
    KEYWORD("Self", TOKEN_SELF),
    KEYWORD("as", TOKEN_AS),
    NOTED("async", TOKEN_MODIFIER, ROLE_LAMBDA),
    KEYWORD("break", TOKEN_BREAK),
    KEYWORD("const", TOKEN_DECLARE),
    KEYWORD("continue", TOKEN_CONTINUE),
    CONTEXTUAL("default", TOKEN_MODIFIER, USE_BEFORE_DECLARATION),
    CONTEXTUAL("dyn", TOKEN_MODIFIER, USE_BEFORE_WORD),
    KEYWORD("else", TOKEN_ELSE),
    KEYWORD("enum", TOKEN_CLASS),
    KEYWORD("extern", TOKEN_MODIFIER),
    KEYWORD("false", TOKEN_FALSE),
    KEYWORD("fn", TOKEN_FUNCTION),
    KEYWORD("for", TOKEN_FOR),
    KEYWORD("if", TOKEN_IF),
    KEYWORD("impl", TOKEN_IMPL),
    KEYWORD("in", TOKEN_IN),
    KEYWORD("let", TOKEN_DECLARE),
    KEYWORD("loop", TOKEN_LOOP),
    KEYWORD("match", TOKEN_SWITCH),
    KEYWORD("mod", TOKEN_NAMESPACE),
    KEYWORD("move", TOKEN_MODIFIER),
    KEYWORD("mut", TOKEN_MODIFIER),
    KEYWORD("pub", TOKEN_MODIFIER),
    KEYWORD("ref", TOKEN_MODIFIER),
    KEYWORD("return", TOKEN_RETURN),
    KEYWORD("self", TOKEN_SELF),
    KEYWORD("static", TOKEN_DECLARE),
    KEYWORD("struct", TOKEN_CLASS),
    KEYWORD("super", TOKEN_SUPER),
    KEYWORD("trait", TOKEN_INTERFACE),
    KEYWORD("true", TOKEN_TRUE),
    KEYWORD("type", TOKEN_TYPE),
    CONTEXTUAL("union", TOKEN_CLASS, USE_BEFORE_WORD),
    KEYWORD("unsafe", TOKEN_MODIFIER),
    KEYWORD("use", TOKEN_IMPORT),
    KEYWORD("where", TOKEN_WHERE),
    KEYWORD("while", TOKEN_WHILE),
};

// Macros that act as keywords.
static const struct {
    const char *name;
    TokenKind kind;
} MACROS[] = {
    {"bail", TOKEN_THROW},          {"panic", TOKEN_THROW},       {"todo", TOKEN_THROW},
    {"unimplemented", TOKEN_THROW}, {"unreachable", TOKEN_THROW}, {"select", TOKEN_SWITCH},
};

static bool after_operand(const Lexer *lexer) {
    return lexer_after_value(lexer) || lexer_last(lexer)->kind == TOKEN_QUESTION;
}

// The first token of the path that ends with the last token.
static Token *path_start(const Lexer *lexer) {
    Token *first = lexer_last(lexer);
    while (first[-1].kind == TOKEN_DOT && first[-2].kind == TOKEN_NAME)
        first -= 2;
    return first;
}

static bool lex_keyword_macro(Lexer *lexer) {
    Token name = *lexer_last(lexer);
    for (size_t i = 0; i < COUNT_OF(MACROS); i++) {
        if (!str_eq(lexer_text(lexer, &name), str_of(MACROS[i].name)))
            continue;
        Token *first = path_start(lexer);
        name.kind = MACROS[i].kind;
        name.starts_line = first->starts_line;
        *first = name;
        lexer->next = first + 1;
        return true;
    }
    return false;
}

// At the `!` after a macro's name.
static void lex_macro(Lexer *lexer) {
    const char *next = skip_blanks(++lexer->at);
    if (is_letter(*next)) // the name that `macro_rules!` defines
        next = skip_spaces(skip_word(next));
    if (lex_keyword_macro(lexer))
        return;
    if (*next == '[' && str_eq(lexer_text(lexer, lexer_last(lexer)), STR("vec"))) {
        lexer_drop(lexer); // leaves a plain list
    } else if (*next == '{') {
        TokenKind before = path_start(lexer)[-1].kind;
        lexer->at = next;
        lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = ROLE_BLOCK;
        if (before == TOKEN_END || before == TOKEN_OPEN_BRACE || token_closes(before))
            lexer->level->use = FOR_ITEM_MACRO;
    }
}

// Takes a string or raw name whose prefix ends at `end`, or returns false.
static bool lex_prefixed(Lexer *lexer, const char *end) {
    size_t hashes = *end == '#' ? run_length(end) : 0;
    bool raw = end[-1] == 'r';
    if (!is_one_of(*lexer->at, "bcr") || end - lexer->at > 1 + raw || (hashes && !raw))
        return false;
    if (end[hashes] == '"')
        lex_string(lexer, (size_t)(end - lexer->at) + hashes + 1,
                   &(Quote){.close = '"', .hashes = hashes, .raw = raw, .multiline = true});
    else if (hashes == 1)
        lex_bare_name(lexer, strlen("r#"));
    else if (*end == '\'')
        lexer->at = end;
    else
        return false;
    return true;
}

// What may follow `pub` and `extern` says nothing that the outline needs.
static void skip_qualifier(Lexer *lexer) {
    const char *at = lexer->at;
    if (TEXT_AT(at, "(crate)") || TEXT_AT(at, "(super)") || TEXT_AT(at, "(self)") ||
        TEXT_AT(at, "(in ")) {
        at = find_bytes(at, lexer->end, (ByteSet){{')', '\n', '\r'}});
        lexer->at = at + (*at == ')');
    } else if (TEXT_AT(at, " crate ")) {
        lexer->at += strlen(" crate");
        lexer_last(lexer)->kind = TOKEN_IMPORT;
    } else if (TEXT_AT(at, " \"")) {
        lexer->at++;
        lex_plain_string(lexer);
        lexer_drop(lexer);
    }
}

// A brace before `=`, `|` or `in` was that of a pattern, and did not end a header.
static void mark_pattern(Lexer *lexer, const Token *closer) {
    if (closer->kind == TOKEN_CLOSE_BRACE && lexer_mate(lexer, closer)->role == ROLE_NONE)
        lexer_mate(lexer, closer)->role = ROLE_DATA;
}

static void lex_name(Lexer *lexer) {
    const char *end = skip_word(lexer->at);
    if ((*end == '"' || *end == '#' || *end == '\'') && lex_prefixed(lexer, end))
        return;
    Token *token = lex_word_to(lexer, end);
    if (token->kind == TOKEN_NAME && end[0] == '!' && end[1] != '=')
        lex_macro(lexer);
    else if (token->kind == TOKEN_MODIFIER)
        skip_qualifier(lexer);
    else if (token->kind == TOKEN_IN)
        mark_pattern(lexer, token - 1);
}

// A character, a label, or a lifetime, which gives no token.
static void lex_apostrophe(Lexer *lexer) {
    const char *name = lexer->at + 1;
    const char *end = skip_word(name);
    TokenKind last = lexer_last(lexer)->kind;
    if (end == name || *end == '\'') {
        lex_plain_string(lexer);
    } else if (*end == ':' || last == TOKEN_BREAK || last == TOKEN_CONTINUE) {
        lex_bare_name(lexer, 1)->role = ROLE_LABEL;
    } else {
        lexer->at = end;
    }
}

static void lex_bar(Lexer *lexer) {
    const char *at = lexer->at;
    if (lexer->level->use == FOR_CLOSURE) {
        lexer->at++;
        lexer_close(lexer, 0);
    } else if (after_operand(lexer) || (lexer->line_start && at[1] == ' ') ||
               lexer_last(lexer)->kind == TOKEN_RANGE) {
        mark_pattern(lexer, lexer_last(lexer));
        lex_common(lexer);
    } else {
        lexer_take(lexer, TOKEN_FUNCTION, 1)->role = ROLE_LAMBDA;
        lexer_open(lexer, TOKEN_OPEN_PAREN, 0);
        lexer->level->use = FOR_CLOSURE;
    }
}

static bool starts_with_string_key(const Lexer *lexer) {
    const char *key = skip_spaces(lexer->at + 1);
    return *key == '"' && TEXT_AT(find_bytes(key + 1, lexer->end, (ByteSet){{'"'}}), "\":");
}

static TokenRole brace_role(const Lexer *lexer) {
    const Token *last = lexer_last(lexer);
    if (last->kind == TOKEN_MODIFIER && (last->role == ROLE_LAMBDA || last[-1].role == ROLE_LAMBDA))
        return ROLE_LAMBDA;
    if (after_operand(lexer) || last->kind == TOKEN_RANGE ||
        str_eq(lexer_text(lexer, last), STR("select")))
        return ROLE_NONE;
    return starts_with_string_key(lexer) ? ROLE_DATA : ROLE_BLOCK;
}

static void lex_closing_bracket(Lexer *lexer) {
    // What looked like a closure was a leading bar in a pattern, or a macro's own syntax.
    while (lexer->level->use == FOR_CLOSURE)
        lexer_close(lexer, 0);
    bool ends_item = lexer->level->use == FOR_ITEM_MACRO;
    lex_common(lexer);
    if (ends_item)
        lexer_end_statement(lexer);
}

static bool is_test_attribute(const char *at) {
    while (TEXT_AT(skip_word(at), "::"))
        at = skip_word(at) + 2;
    return WORD_AT(at, "test") || TEXT_AT(at, "cfg(test)") || WORD_AT(at, "cfg(all(test");
}

static void lex_attribute(Lexer *lexer) {
    bool inner = lexer->at[1] == '!';
    const char *square = lexer->at + 1 + inner;
    Token *token = lexer_take(lexer, *square == '[' ? TOKEN_AT : TOKEN_OPERATOR, 1U + inner);
    if (*square == '[' && is_test_attribute(square + 1))
        token->role = inner ? ROLE_TEST_BLOCK : ROLE_TEST_ITEM;
}

static void lex_path_step(Lexer *lexer) {
    const char *at = lexer->at;
    if (WORD_AT(at, ".await"))
        lexer->at += strlen(".await");
    else if (TEXT_AT(at, "..="))
        lexer_take(lexer, TOKEN_RANGE_INCLUSIVE, 3);
    else if (TEXT_AT(at, "::") && (at[2] == '<' || !lexer_after_value(lexer)))
        lexer->at += 2;
    else if (TEXT_AT(at, ".") && at[1] != '.')
        lexer_take(lexer, TOKEN_DOT, 1);
    else
        lex_common(lexer);
}

static void lex_mark(Lexer *lexer) {
    switch (*lexer->at) {
    case '"':
        lex_string(lexer, 1, &(Quote){.close = '"', .multiline = true});
        break;
    case '\'':
        lex_apostrophe(lexer);
        break;
    case '|':
        lex_bar(lexer);
        break;
    case '{': {
        TokenRole role = brace_role(lexer);
        lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = role;
        break;
    }
    case ')':
    case ']':
    case '}':
        lex_closing_bracket(lexer);
        break;
    case '#':
        lex_attribute(lexer);
        break;
    case '.':
    case ':':
        lex_path_step(lexer);
        break;
    case '?':
        lexer_take(lexer, TOKEN_QUESTION, 1);
        break;
    case '@':
        lexer_take(lexer, TOKEN_OPERATOR, 1);
        break;
    case '=':
        if (lexer->at[1] != '=')
            mark_pattern(lexer, lexer_last(lexer));
        lex_common(lexer);
        break;
    default:
        if (*lexer->at != '>' || !lex_types_closer(lexer))
            lex_common(lexer);
    }
}

static void lex_code(Lexer *lexer) {
    lexer_run(lexer, COMMENTS_SLASH_NESTED, NULL, lex_name, lex_mark);
}

const Lexicon RUST_LEXICON = {
    .lex_code = lex_code,
    .keywords = KEYWORDS,
    .keyword_count = COUNT_OF(KEYWORDS),
};
