// Classes of ASCII bytes, which no locale changes.
#ifndef BASE_ASCII_H
#define BASE_ASCII_H

#include <stdbool.h>
#include <string.h>

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool is_upper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

static inline bool is_lower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static inline bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static inline bool is_newline(char byte) {
    return byte == '\n' || byte == '\r';
}

static inline bool is_space(char byte) {
    return is_blank(byte) || is_newline(byte);
}

static inline bool is_one_of(char byte, const char *set) {
    return byte != '\0' && strchr(set, byte);
}

#endif
