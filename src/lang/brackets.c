// Keeps brackets paired, whatever the code does.
#include "lang/lexer.h"

enum { LONGEST_TYPES = 256 }; // in tokens; this also bounds how deep they nest

void lexer_give_up(Lexer *lexer) {
    lexer->tokens.too_deep = true;
    lexer->limit = lexer->tokens.text.ptr;
}

void lexer_abandon(Lexer *lexer) {
    lexer->tokens.balanced = false;
    lexer_close(lexer, 0);
}

void lexer_add_empty_call(Lexer *lexer) {
    uint32_t index = lexer_count(lexer);
    lexer_add_virtual(lexer, TOKEN_OPEN_PAREN)->mate = index + 1;
    lexer_add_virtual(lexer, TOKEN_CLOSE_PAREN)->mate = index;
}

static bool is_braced(const Level *level) {
    return level->kind == TOKEN_OPEN_BRACE || level->kind == TOKEN_OPEN_HOLE;
}

// The level that a real closer ends, or NULL. Only `}` reaches out of a block.
static Level *matching_level(Lexer *lexer, TokenKind opener) {
    for (Level *level = lexer->level;
         level > lexer->levels && lexer->level - level < MOST_ABANDONED; level--) {
        if (!level->is_virtual &&
            (opener == TOKEN_OPEN_BRACE ? is_braced(level) : level->kind == opener))
            return level;
        if (opener != TOKEN_OPEN_BRACE && is_braced(level))
            break;
    }
    return NULL;
}

// In a broken file, a `}` that starts its line belongs to the brace whose line is indented like it.
static Level *aligned_level(Lexer *lexer, Level *nearest) {
    if (nearest->kind != TOKEN_OPEN_BRACE)
        return nearest;
    if (nearest->indent < lexer->indent)
        return NULL;
    for (Level *level = nearest; level > lexer->levels && nearest - level < MOST_ABANDONED &&
                                 level->kind != TOKEN_OPEN_HOLE;
         level--)
        if (level->kind == TOKEN_OPEN_BRACE && !level->is_virtual && level->indent == lexer->indent)
            return level;
    return nearest;
}

void lex_closer(Lexer *lexer, TokenKind opener) {
    if (lexer->level->kind == opener && !lexer->level->is_virtual && !lexer->repairing) {
        lexer_close(lexer, 1);
        return;
    }
    Level *level = matching_level(lexer, opener);
    if (level && lexer->repairing && lexer->line_start)
        level = aligned_level(lexer, level);
    if (!level) {
        lexer->tokens.balanced = lexer->line_start = false;
        lexer->at++;
        return;
    }
    while (lexer->level > level)
        lexer_abandon(lexer);
    lexer_close(lexer, 1);
}

bool lex_hole(Lexer *lexer, size_t len) {
    lexer_open(lexer, TOKEN_OPEN_HOLE, len);
    if (++lexer->holes > MAX_NESTING)
        lexer_give_up(lexer);
    lexer->lexicon->lex_code(lexer);
    lexer->holes--;
    if (lexer->tokens.too_deep)
        return false;
    lexer->limit = lexer->end;
    return lexer_last(lexer)->kind == TOKEN_CLOSE_HOLE && lexer_last(lexer)->len > 0;
}

static bool may_be_in_types(TokenKind kind) {
    switch (kind) {
    case TOKEN_DOT:
    case TOKEN_COMMA:
    case TOKEN_COLON:
    case TOKEN_QUESTION:
    case TOKEN_ARROW:
    case TOKEN_AT:
    case TOKEN_ASSIGN:
    case TOKEN_IN:
    case TOKEN_NOT:
    case TOKEN_PLUS:
    case TOKEN_STAR:
    case TOKEN_PIPE:
    case TOKEN_AMPERSAND:
    case TOKEN_OPERATOR:
    case TOKEN_NEW:
    case TOKEN_FOR:
    case TOKEN_FUNCTION:
    case TOKEN_IMPL:
    case TOKEN_DECLARE:
    case TOKEN_MODIFIER:
    case TOKEN_EXTENDS:
    case TOKEN_AS:
        return true;
    default:
        return token_ends_value(kind) && kind != TOKEN_INCREMENT && kind != TOKEN_DECREMENT;
    }
}

// Looking back from `>` is linear: a failed one stays as TOKEN_GREATER and stops the next.
bool lex_types_closer(Lexer *lexer) {
    Token *items = lexer->tokens.items;
    uint32_t closer = lexer_count(lexer);
    uint32_t index = closer - 1;
    while (may_be_in_types(items[index].kind) && closer - index < LONGEST_TYPES)
        index = (token_closes(items[index].kind) ? items[index].mate : index) - 1;
    // A comparison has a space after its `<`, unless it is written without any.
    const char *inside = lexer->tokens.text.ptr + items[index].start + 1;
    if (items[index].kind != TOKEN_LESS || closer - index >= LONGEST_TYPES ||
        (is_blank(*inside) && items[index].start > 0 && is_blank(inside[-2])) ||
        is_digit(*skip_blanks(lexer->at + 1)))
        return false;
    items[index].kind = TOKEN_OPEN_TYPES;
    items[index].mate = closer;
    lexer_take(lexer, TOKEN_CLOSE_TYPES, 1)->mate = index;
    return true;
}
