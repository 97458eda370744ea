// A language's keywords, and the look-up that every word goes through.
#ifndef LANG_KEYWORDS_H
#define LANG_KEYWORDS_H

#include "lang/token.h"

// Where a word is a keyword. Anywhere else it is a name.
typedef enum __attribute__((packed)) {
    USE_ALWAYS,
    USE_CALLED,             // before `(`
    USE_BEFORE_BRACE,       // `init {`
    USE_BEFORE_OPERAND,     // `await x`
    USE_BEFORE_WORD,        // `record Point`
    USE_BEFORE_DECLARATION, // `data class`
    USE_BETWEEN,            // `x of y`
} KeywordUse;

enum {
    KEYWORD_ROOM = 17, // two keys and a NUL
    KEYWORD_SLOTS = 1024,
};

typedef struct {
    char text[KEYWORD_ROOM];
    TokenKind kind;
    KeywordUse use;
    TokenRole role;
} Keyword;

// Entries of a table of keywords.
#define KEYWORD(word, token)                                                                       \
    { word, token, USE_ALWAYS, ROLE_NONE }
#define CONTEXTUAL(word, token, where)                                                             \
    { word, token, where, ROLE_NONE }
#define NOTED(word, token, what)                                                                   \
    { word, token, USE_ALWAYS, what }

typedef struct {
    const Keyword *keywords, *end;
    uint64_t fold;                // ORed into words, to ignore their case
    uint8_t slots[KEYWORD_SLOTS]; // index + 1; so sparse that most names meet a zero
} KeywordIndex;

void keywords_index(KeywordIndex *index, const Keyword *keywords, size_t count, bool any_case);

// The first eight bytes of a word, or fewer and zeros.
static inline uint64_t keyword_key(const KeywordIndex *index, const char *word, size_t len) {
    static const unsigned char WINDOW[16] = {0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF};
    uint64_t key = 0;
    uint64_t mask = 0;
    memcpy(&key, word, sizeof key);
    memcpy(&mask, WINDOW + sizeof mask - (len < sizeof mask ? len : sizeof mask), sizeof mask);
    return (key | index->fold) & mask;
}

static inline size_t keyword_slot(uint64_t key) {
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> 54) % KEYWORD_SLOTS;
}

// `word` must lie in padded text.
static inline const Keyword *keywords_find(const KeywordIndex *index, const char *word,
                                           size_t len) {
    uint64_t key = keyword_key(index, word, len);
    for (size_t slot = keyword_slot(key); index->slots[slot]; slot = (slot + 1) % KEYWORD_SLOTS) {
        const Keyword *keyword = &index->keywords[index->slots[slot] - 1];
        if (len >= KEYWORD_ROOM || keyword->text[len] != '\0' ||
            keyword_key(index, keyword->text, len) != key)
            continue;
        if (len <= sizeof key || keyword_key(index, keyword->text + sizeof key, len - sizeof key) ==
                                     keyword_key(index, word + sizeof key, len - sizeof key))
            return keyword;
    }
    return NULL;
}

// What a contextual keyword is after a token of kind `before` and ahead of `rest`: itself, the
// table's next entry if that has the same text, or NULL for a name.
const Keyword *keyword_in_context(const KeywordIndex *index, const Keyword *keyword,
                                  TokenKind before, const char *rest);

#endif
