// Gives Ruby its brackets: `if a then b else c end` becomes `if (a) {b} else {c}`.
#include "lang/ruby.h"

// What a bracket is for. A header's also says what the body after it will be for.
enum {
    FOR_BODY = 1,  // of a method, class or block: its handlers are sections inside it
    FOR_LOOP,      // the same, and its header may end in `do`
    FOR_CASES,     // holds sections only
    FOR_LINK,      // of `if` or `begin`: the next part stands beside it
    FOR_SECTION,   // `end` also closes the body around it
    FOR_COMMAND,   // the arguments of a call without parentheses
    FOR_LAMBDA,    // the parameters of `->` without parentheses
    FOR_SIGNATURE, // the parameters of a method, in real parentheses
    HEADER = 16,
};

// The state of a level: between the bars of a block's parameters.
enum { IN_PARAMETERS = 1 };

static void open_for(Lexer *lexer, TokenKind opener, unsigned use) {
    lexer_open(lexer, opener, 0);
    lexer->level->use = (uint8_t)use;
}

static void open_header(Lexer *lexer, unsigned body_use) {
    open_for(lexer, TOKEN_OPEN_PAREN, HEADER | body_use);
}

static bool in_header(const Lexer *lexer) {
    return lexer->level->use & HEADER;
}

static TokenKind header_keyword(const Lexer *lexer) {
    return in_header(lexer) ? lexer->tokens.items[lexer->level->opener - 1].kind : TOKEN_EOF;
}

void ruby_open_command(Lexer *lexer) {
    open_for(lexer, TOKEN_OPEN_PAREN, FOR_COMMAND);
}

void ruby_close_commands(Lexer *lexer) {
    while (lexer->level->use == FOR_COMMAND)
        lexer_close(lexer, 0);
}

// Closes calls, and goes from a header to its body. Returns whether there was a header.
static bool leave_header(Lexer *lexer) {
    ruby_close_commands(lexer);
    if (!in_header(lexer))
        return false;
    unsigned body_use = lexer->level->use & ~(unsigned)HEADER;
    lexer_close(lexer, 0);
    open_for(lexer, TOKEN_OPEN_BRACE, body_use);
    return true;
}

void ruby_end_statement(Lexer *lexer) {
    if (!leave_header(lexer))
        lexer_end_statement(lexer);
}

static bool is_complete(const Lexer *lexer) {
    TokenKind last = lexer_last(lexer)->kind;
    if (last == TOKEN_OPEN_PAREN) {
        TokenKind word = header_keyword(lexer);
        return word == TOKEN_CATCH || word == TOKEN_SWITCH || word == TOKEN_NAME;
    }
    if (last == TOKEN_COLON || last == TOKEN_STAR) // `in a:` and `in a, *`
        return header_keyword(lexer) == TOKEN_CASE;
    return lexer_may_end_statement(lexer) || last == TOKEN_THROW || last == TOKEN_RETRY ||
           last == TOKEN_YIELD;
}

void ruby_start_line(Lexer *lexer) {
    const char *at = lexer->at;
    if (!is_complete(lexer) || (at[0] == '.' && at[1] != '.') || TEXT_AT(at, "&."))
        return;
    if (leave_header(lexer) || is_one_of(*at, ")]}"))
        return;
    const Token *opener = &lexer->tokens.items[lexer->level->opener];
    if (opener->kind != TOKEN_OPEN_SQUARE && opener->role != ROLE_DATA)
        lexer_end_statement(lexer);
}

static bool after_lambda_header(const Lexer *lexer) {
    const Token *last = lexer_last(lexer);
    if (last->kind == TOKEN_CLOSE_PAREN)
        last = lexer_mate(lexer, last) - 1;
    return last->kind == TOKEN_FUNCTION && last->role == ROLE_LAMBDA;
}

// Readies the tokens for a block: `do` belongs to the outermost call, and `{` to the innermost.
static void prepare_block(Lexer *lexer, bool outermost) {
    if (lexer->level->use == FOR_LAMBDA)
        lexer_close(lexer, 0);
    const Token *last = lexer_last(lexer);
    if (last->kind == TOKEN_NAME && last->role == ROLE_LAMBDA && last[-1].kind != TOKEN_DOT) {
        lexer_drop(lexer); // `lambda` or `proc`: the block is the value
        return;
    }
    if (after_lambda_header(lexer) || last->kind == TOKEN_LOOP)
        return;
    if (outermost)
        ruby_close_commands(lexer);
    if (lexer_last(lexer)->kind == TOKEN_NAME || lexer_last(lexer)->kind == TOKEN_SUPER)
        lexer_add_empty_call(lexer);
}

void ruby_lex_brace(Lexer *lexer) {
    TokenKind last = lexer_last(lexer)->kind;
    bool is_block = last == TOKEN_NAME || last == TOKEN_CLOSE_PAREN || last == TOKEN_SUPER ||
                    last == TOKEN_FUNCTION || last == TOKEN_LOOP;
    if (is_block)
        prepare_block(lexer, false);
    lexer_open(lexer, TOKEN_OPEN_BRACE, 1)->role = is_block ? ROLE_LAMBDA : ROLE_DATA;
}

static void lex_do(Lexer *lexer) {
    const Level *level = lexer->level;
    while (level->use == FOR_COMMAND)
        level--;
    if (level->use == (HEADER | FOR_LOOP)) {
        leave_header(lexer);
        return;
    }
    prepare_block(lexer, true);
    open_for(lexer, TOKEN_OPEN_BRACE, FOR_BODY);
    lexer_last(lexer)->role = ROLE_LAMBDA;
}

// A block's `|a, b|` becomes `a, b =>`.
void ruby_lex_bar(Lexer *lexer) {
    const Token *last = lexer_last(lexer);
    if (last->kind == TOKEN_OPEN_BRACE && last->role == ROLE_LAMBDA && !lexer->level->state) {
        lexer->level->state = IN_PARAMETERS;
        lexer->at++;
    } else if (lexer->level->state == IN_PARAMETERS) {
        lexer_take(lexer, TOKEN_ARROW, 1);
        lexer->level->statement = lexer_count(lexer);
        lexer->level->state = 0;
    } else {
        lex_common(lexer);
    }
}

void ruby_lex_arrow(Lexer *lexer) {
    lexer_take(lexer, header_keyword(lexer) == TOKEN_CATCH ? TOKEN_AS : TOKEN_ARROW, 2);
}

void ruby_lex_lambda(Lexer *lexer) {
    lexer_take(lexer, TOKEN_FUNCTION, 2)->role = ROLE_LAMBDA;
    const char *next = skip_blanks(lexer->at);
    if (*next != '(' && *next != '{' && !WORD_AT(next, "do"))
        open_for(lexer, TOKEN_OPEN_PAREN, FOR_LAMBDA);
}

static bool starts_endless_body(const char *at) {
    at = skip_blanks(at);
    return at[0] == '=' && at[1] != '=';
}

void ruby_lex_closer(Lexer *lexer) {
    ruby_close_commands(lexer);
    bool ends_signature = lexer->level->use == FOR_SIGNATURE && *lexer->at == ')';
    lex_common(lexer);
    if (ends_signature && !starts_endless_body(lexer->at))
        open_for(lexer, TOKEN_OPEN_BRACE, FOR_BODY);
}

static void lex_method_header(Lexer *lexer) {
    const char *name = skip_blanks(lexer->at);
    if (*skip_word(name) == '.') // the object that it is defined on
        name = skip_word(name) + 1;
    const char *end = ruby_skip_method_name(name);
    lexer_add(lexer, TOKEN_NAME, name, end);
    lexer->at = skip_blanks(end);
    if (*lexer->at == '(') {
        lexer_open(lexer, TOKEN_OPEN_PAREN, 1);
        lexer->level->use = FOR_SIGNATURE;
    } else if (!starts_endless_body(lexer->at)) {
        open_header(lexer, FOR_BODY);
    }
}

// `class A::B < C` becomes `class B (C) {`.
static void lex_class_header(Lexer *lexer) {
    const char *name = skip_blanks(lexer->at);
    if (TEXT_AT(name, "<<")) {
        lexer_last(lexer)->kind = TOKEN_COMPANION;
        name = skip_blanks(name + 2);
    }
    while (TEXT_AT(skip_word(name), "::"))
        name = skip_word(name) + 2;
    const char *end = skip_word(name);
    lexer_add(lexer, TOKEN_NAME, name, end);
    lexer->at = skip_blanks(end);
    lexer->at += *lexer->at == '<';
    open_header(lexer, FOR_BODY);
}

static void lex_end(Lexer *lexer) {
    leave_header(lexer);
    bool had_section = lexer->level->use == FOR_SECTION;
    if (had_section)
        lexer_close(lexer, 0);
    // A bracket left open costs only the block that it is in.
    const Level *body = lexer->level;
    while (body > lexer->levels && lexer->level - body < MOST_ABANDONED &&
           body->kind != TOKEN_OPEN_HOLE && !(body->kind == TOKEN_OPEN_BRACE && body->is_virtual))
        body--;
    if (body->kind != TOKEN_OPEN_BRACE || !body->is_virtual) {
        lexer->tokens.balanced = false;
        return;
    }
    while (lexer->level > body)
        lexer_abandon(lexer);
    bool rescued = had_section && lexer->level->use != FOR_CASES;
    lexer_close(lexer, 0);
    lexer_last(lexer)->role = rescued ? ROLE_RESCUED : ROLE_NONE;
}

// `else`, `elsif`, `when`, `rescue` and `ensure` end one part of a construct and start the next.
static void lex_next_part(Lexer *lexer, TokenKind kind, const char *word, const char *end) {
    leave_header(lexer);
    unsigned use = lexer->level->use == FOR_LINK ? FOR_LINK : FOR_SECTION;
    if (lexer->level->use == use)
        lexer_close(lexer, 0);
    else
        lexer_end_statement(lexer);
    lexer_add(lexer, kind, word, end);
    if (kind == TOKEN_ELSE || kind == TOKEN_FINALLY)
        open_for(lexer, TOKEN_OPEN_BRACE, use);
    else
        open_header(lexer, use);
}

static bool starts_pattern(const Lexer *lexer) {
    const Level *level = lexer->level;
    if (level->use == (HEADER | FOR_CASES))
        return true;
    return level->statement == lexer_count(lexer) &&
           (level->use == FOR_CASES || (level->use == FOR_SECTION && level[-1].use == FOR_CASES));
}

static void lex_opener(Lexer *lexer, TokenKind kind) {
    switch (kind) {
    case TOKEN_IF:
    case TOKEN_UNLESS:
        open_header(lexer, FOR_LINK);
        break;
    case TOKEN_WHILE:
    case TOKEN_UNTIL:
    case TOKEN_FOR:
        open_header(lexer, FOR_LOOP);
        break;
    case TOKEN_SWITCH:
        open_header(lexer, FOR_CASES);
        break;
    case TOKEN_TRY:
        open_for(lexer, TOKEN_OPEN_BRACE, FOR_LINK);
        break;
    case TOKEN_FUNCTION:
        lex_method_header(lexer);
        break;
    case TOKEN_CLASS:
        lex_class_header(lexer);
        break;
    default:
        break;
    }
}

static bool follows_statement(const Lexer *lexer) {
    return lexer_last(lexer)->kind != TOKEN_OPEN_PAREN && is_complete(lexer);
}

void ruby_lex_keyword(Lexer *lexer, const Keyword *keyword, const char *end) {
    const char *word = lexer->at;
    TokenKind kind = keyword->kind;
    lexer->at = end;
    if (keyword->role >= ROLE_IF && follows_statement(lexer)) {
        ruby_close_commands(lexer);
        lexer_add(lexer, TOKEN_TRAILER, word, end)->role = keyword->role;
    } else if (kind == TOKEN_END) {
        if (TEXT_AT(word, "end"))
            lex_end(lexer);
        else // `then`
            leave_header(lexer);
        lexer->line_start = false;
    } else if (kind == TOKEN_DO) {
        lex_do(lexer);
        lexer->line_start = false;
    } else if (kind == TOKEN_ELSE || kind == TOKEN_ELSE_IF || kind == TOKEN_CASE ||
               kind == TOKEN_CATCH || kind == TOKEN_FINALLY) {
        lex_next_part(lexer, kind, word, end);
    } else if (kind == TOKEN_IN && starts_pattern(lexer)) {
        lex_next_part(lexer, TOKEN_CASE, word, end);
    } else {
        if (kind == TOKEN_AND || kind == TOKEN_OR)
            ruby_close_commands(lexer);
        lexer_add(lexer, kind, word, end);
        lex_opener(lexer, kind);
    }
}
