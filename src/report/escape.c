#include "report/escape.h"

#include <stdlib.h>

enum { REPLACEMENT = 0xfffd, LAST_CODE = 0x10ffff };

typedef struct {
    Str bytes;
    uint32_t code; // REPLACEMENT if not valid
    bool valid;
} Character;

// Takes one character, or one invalid byte, off the front of a text that is not empty.
static Character take_character(Str *text) {
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000}; // by length
    const unsigned char *bytes = (const unsigned char *)text->ptr;
    size_t len = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    bool valid = len == 1 || (bytes[0] >= 0xc0 && bytes[0] < 0xf8 && len <= text->len);
    uint32_t code = len == 1 ? bytes[0] : bytes[0] & (0x7fU >> len);
    for (size_t at = 1; valid && at < len; at++) {
        valid = (bytes[at] & 0xc0) == 0x80;
        code = code << 6 | (bytes[at] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    valid = valid && code >= least_code[len] && code <= LAST_CODE && !surrogate;
    Character taken = {str_slice(*text, 0, valid ? len : 1), valid ? code : REPLACEMENT, valid};
    *text = str_from(*text, taken.bytes.len);
    return taken;
}

// C0, DEL and C1; the line and paragraph separators; the bidirectional overrides and isolates.
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

// The runners of GitHub and Azure obey these anywhere in a line of a job's log.
static bool starts_log_command(Str text) {
    return str_starts(text, STR("##[")) || str_starts(text, STR("##vso["));
}

void add_terminal_safe(Buffer *out, Str text) {
    while (text.len) {
        bool is_command = starts_log_command(text);
        Character next = take_character(&text);
        if (next.valid && !is_command && (next.code == '\t' || !is_control(next.code))) {
            buffer_add(out, next.bytes);
            continue;
        }
        for (size_t at = 0; at < next.bytes.len; at++)
            buffer_format(out, "\\x%02x", (unsigned char)next.bytes.ptr[at]);
    }
}

Str terminal_safe(Arena *arena, Str text) {
    Buffer out = {.arena = arena};
    add_terminal_safe(&out, text);
    return buffer_str(&out);
}

Str path_for_line_start(Arena *arena, Str path) {
    return str_starts(str_trim(path), STR("::")) ? CONCAT(arena, STR("./"), path) : path;
}

void add_json_string(Buffer *out, Str text) {
    buffer_add_byte(out, '"');
    while (text.len) {
        bool is_command = starts_log_command(text);
        Character next = take_character(&text);
        if (next.code == '"' || next.code == '\\')
            buffer_add_byte(out, '\\');
        if (next.valid && !is_command && !is_control(next.code))
            buffer_add(out, next.bytes);
        else
            buffer_format(out, "\\u%04x", next.code);
    }
    buffer_add_byte(out, '"');
}

static bool stands_in_uri(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || (byte && strchr("-._~/", byte));
}

void add_uri_path(Buffer *out, Str path) {
    for (size_t at = 0; at < path.len; at++) {
        if (stands_in_uri(path.ptr[at]))
            buffer_add_byte(out, path.ptr[at]);
        else
            buffer_format(out, "%%%02X", (unsigned char)path.ptr[at]);
    }
}

Str uri_path_decoded(Arena *arena, Str encoded) {
    Buffer path = {.arena = arena};
    buffer_add(&path, str_cut(&encoded, '%'));
    while (encoded.len >= 2) {
        char digits[] = {encoded.ptr[0], encoded.ptr[1], '\0'};
        buffer_add_byte(&path, (char)strtoul(digits, NULL, 16));
        encoded = str_from(encoded, 2);
        buffer_add(&path, str_cut(&encoded, '%'));
    }
    return buffer_str(&path);
}

size_t utf16_length(Str text) {
    size_t units = 0;
    while (text.len)
        units += take_character(&text).code > 0xffff ? 2 : 1;
    return units;
}
