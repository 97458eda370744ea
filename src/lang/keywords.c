#include "lang/keywords.h"

#include "lang/bytes.h"

void keywords_index(KeywordIndex *index, const Keyword *keywords, size_t count, bool any_case) {
    *index = (KeywordIndex){
        keywords, keywords + count, any_case ? UINT64_C(0x2020202020202020) : 0, {0}};
    for (size_t i = 0; i < count; i++) {
        size_t slot = keyword_slot(keyword_key(index, keywords[i].text, strlen(keywords[i].text)));
        while (index->slots[slot])
            slot = (slot + 1) % KEYWORD_SLOTS;
        index->slots[slot] = (uint8_t)(i + 1);
    }
}

static bool joins_operands(const Keyword *keyword) {
    return keyword && (keyword->use == USE_BETWEEN || keyword->kind == TOKEN_IN ||
                       keyword->kind == TOKEN_IS_TYPE || keyword->kind == TOKEN_AS ||
                       keyword->kind == TOKEN_EXTENDS || keyword->kind == TOKEN_ELSE);
}

static bool declares(const Keyword *keyword) {
    return keyword && (keyword->kind == TOKEN_MODIFIER || keyword->kind == TOKEN_DECLARE ||
                       keyword->kind == TOKEN_FUNCTION || keyword->kind == TOKEN_CLASS ||
                       keyword->kind == TOKEN_INTERFACE || keyword->kind == TOKEN_TYPE);
}

static bool starts_type_parameters(const char *at) {
    return at[0] == '<' && (is_upper(at[1]) || is_newline(at[1]));
}

static bool applies(const KeywordIndex *index, const Keyword *keyword, TokenKind before,
                    const char *rest) {
    const char *next = skip_blanks(rest);
    const Keyword *follower =
        is_letter(*next) ? keywords_find(index, next, (size_t)(skip_word(next) - next)) : NULL;
    bool operand = is_word(*next) || (is_one_of(*next, "([{'\"`!-~#@*") && next[1] != '=');
    bool is_bound =
        is_one_of(*next, "<>") && (keyword->kind == TOKEN_OR || keyword->kind == TOKEN_AND);
    switch (keyword->use) {
    case USE_CALLED:
        return *next == '(';
    case USE_BEFORE_BRACE:
        return *next == '{';
    case USE_BEFORE_OPERAND:
        return (operand || starts_type_parameters(next)) && !joins_operands(follower);
    case USE_BEFORE_WORD:
        return (is_word(*next) || *next == '#') && !joins_operands(follower);
    case USE_BEFORE_DECLARATION:
        return declares(follower) || (*next == '@' && next > rest);
    case USE_BETWEEN:
        return token_ends_value(before) && next > rest && (operand || is_bound);
    default:
        return true;
    }
}

const Keyword *keyword_in_context(const KeywordIndex *index, const Keyword *keyword,
                                  TokenKind before, const char *rest) {
    if (applies(index, keyword, before, rest))
        return keyword;
    const Keyword *other = keyword + 1;
    return other < index->end && memcmp(other->text, keyword->text, KEYWORD_ROOM) == 0 ? other
                                                                                       : NULL;
}
