// Numbers, brackets and operators, as most languages write them.
#include "lang/lexer.h"

// What a byte means alone, before `=`, twice, and twice before `=`. TOKEN_EOF: no such operator.
typedef struct {
    TokenKind alone, assigning, twice, twice_assigning;
} Operator;

static const Operator OPERATORS[128] = {
    ['+'] = {TOKEN_PLUS, TOKEN_ADD_ASSIGN, TOKEN_INCREMENT, TOKEN_EOF},
    ['-'] = {TOKEN_MINUS, TOKEN_SUBTRACT_ASSIGN, TOKEN_DECREMENT, TOKEN_EOF},
    ['*'] = {TOKEN_STAR, TOKEN_SCALE_ASSIGN, TOKEN_POWER, TOKEN_SCALE_ASSIGN},
    ['/'] = {TOKEN_SLASH, TOKEN_OTHER_ASSIGN, TOKEN_SLASH, TOKEN_OTHER_ASSIGN},
    ['%'] = {TOKEN_OPERATOR, TOKEN_OTHER_ASSIGN, TOKEN_EOF, TOKEN_EOF},
    ['^'] = {TOKEN_OPERATOR, TOKEN_OTHER_ASSIGN, TOKEN_EOF, TOKEN_EOF},
    ['&'] = {TOKEN_AMPERSAND, TOKEN_OTHER_ASSIGN, TOKEN_AND, TOKEN_OTHER_ASSIGN},
    ['|'] = {TOKEN_PIPE, TOKEN_OTHER_ASSIGN, TOKEN_OR, TOKEN_DEFAULT_ASSIGN},
    ['<'] = {TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_POWER, TOKEN_SCALE_ASSIGN},
    ['>'] = {TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_OPERATOR, TOKEN_OTHER_ASSIGN},
    ['='] = {TOKEN_ASSIGN, TOKEN_EOF, TOKEN_EQUAL, TOKEN_EQUAL},
    ['?'] = {TOKEN_QUESTION, TOKEN_EOF, TOKEN_COALESCE, TOKEN_DEFAULT_ASSIGN},
    [':'] = {TOKEN_COLON, TOKEN_ASSIGN, TOKEN_DOT, TOKEN_EOF},
    ['@'] = {TOKEN_AT, TOKEN_EOF, TOKEN_EOF, TOKEN_EOF},
};

static void lex_operator(Lexer *lexer) {
    const char *at = lexer->at;
    const Operator *meaning = &OPERATORS[(unsigned char)*at % COUNT_OF(OPERATORS)];
    if (at[1] == at[0] && at[2] == '=' && meaning->twice_assigning)
        lexer_take(lexer, meaning->twice_assigning, 3);
    else if (at[1] == at[0] && meaning->twice)
        lexer_take(lexer, meaning->twice, 2);
    else if (at[1] == '=' && meaning->assigning)
        lexer_take(lexer, meaning->assigning, 2);
    else if (at[1] == '>' && (at[0] == '=' || at[0] == '-'))
        lexer_take(lexer, TOKEN_ARROW, 2);
    else
        lexer_take(lexer, meaning->alone ? meaning->alone : TOKEN_OPERATOR, 1);
}

// Loosely: digits and letters, one fraction, and the sign of an exponent.
static void lex_number(Lexer *lexer) {
    const char *at = skip_word(lexer->at + 1);
    if (at[0] == '.' &&
        (is_digit(at[1]) || (at[1] != '.' && !is_letter(at[1]) && !is_newline(at[1]))))
        at = skip_word(at + 1);
    if ((at[-1] | ' ') == 'e' && (at[0] == '-' || at[0] == '+') && is_digit(at[1]) &&
        (lexer->at[1] | ' ') != 'x')
        at = skip_word(at + 1);
    lexer_take(lexer, TOKEN_NUMBER, (size_t)(at - lexer->at));
}

static void lex_dot(Lexer *lexer) {
    const char *at = lexer->at;
    if (at[1] == '.')
        lexer_take(lexer, at[2] == '.' ? TOKEN_SPREAD : TOKEN_RANGE, at[2] == '.' ? 3 : 2);
    else if (is_digit(at[1]) && !lexer_after_value(lexer))
        lex_number(lexer);
    else
        lexer_take(lexer, TOKEN_DOT, 1);
}

static void lex_not(Lexer *lexer) {
    if (lexer->at[1] == '=')
        lexer_take(lexer, TOKEN_NOT_EQUAL, lexer->at[2] == '=' ? 3 : 2);
    else
        lexer_take(lexer, TOKEN_NOT, 1);
}

void lex_bang(Lexer *lexer) {
    const char *at = lexer->at;
    if (lexer_after_value(lexer) && !is_space(at[-1]) && at[1] != '=' && !is_word(at[1]))
        lexer->at++;
    else
        lex_not(lexer);
}

static void lex_question(Lexer *lexer) {
    const char *at = lexer->at;
    if (at[1] != '.' || is_digit(at[2]) || at[2] == '.')
        lex_operator(lexer);
    else if (at[2] == '(' || at[2] == '[')
        lexer->at += 2;
    else
        lexer_take(lexer, TOKEN_DOT, 2);
}

void lex_common(Lexer *lexer) {
    switch (*lexer->at) {
    case '(':
        lexer_open(lexer, TOKEN_OPEN_PAREN, 1);
        break;
    case '[':
        lexer_open(lexer, TOKEN_OPEN_SQUARE, 1);
        break;
    case '{':
        lexer_open(lexer, TOKEN_OPEN_BRACE, 1);
        break;
    case ')':
        lex_closer(lexer, TOKEN_OPEN_PAREN);
        break;
    case ']':
        lex_closer(lexer, TOKEN_OPEN_SQUARE);
        break;
    case '}':
        lex_closer(lexer, TOKEN_OPEN_BRACE);
        break;
    case ',':
        lexer_take(lexer, TOKEN_COMMA, 1);
        break;
    case ';':
        lexer_take(lexer, TOKEN_END, 1);
        lexer->level->statement = lexer_count(lexer);
        lexer->level->state = 0;
        break;
    case '.':
        lex_dot(lexer);
        break;
    case '!':
        lex_not(lexer);
        break;
    case '?':
        lex_question(lexer);
        break;
    default:
        if (is_digit(*lexer->at))
            lex_number(lexer);
        else
            lex_operator(lexer);
    }
}
