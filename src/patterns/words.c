#include "patterns/words.h"

// clang-format off
const bool NAME_BYTES[UINT8_MAX + 1] = {
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0,
    0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1,
    0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
};
// clang-format on

Str words_of(Arena *arena, Str text) {
    char *words = arena_alloc_raw(arena, text.len, 2);
    size_t len = 0;
    bool in_word = false;
    for (size_t at = 0; at < text.len; at++) {
        char byte = text.ptr[at];
        bool divides = byte == '_' || byte == '#';
        // The last of several capitals starts the next word: `APIError`.
        bool starts_word =
            in_word && is_upper(byte) &&
            (!is_upper(text.ptr[at - 1]) || (at + 1 < text.len && is_lower(text.ptr[at + 1])));
        if (starts_word || (in_word && divides))
            words[len++] = ' ';
        if (!divides)
            words[len++] = (char)(is_upper(byte) ? byte - 'A' + 'a' : byte);
        in_word = is_name_byte(byte) && !divides;
    }
    return (Str){words, len};
}
