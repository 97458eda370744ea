#include "walk/content.h"

#include <ctype.h>

enum {
    BINARY_PROBE = 8000,
    BYTES_PER_CONTROL = 400, // text has fewer control bytes than one in so many
    HEADER_PROBE = 2048,
    LONGEST_LINE = 16 << 10,
    SAMPLE = 256, // longer than any line that a person lays out
};

static Str head(Str text, size_t len) {
    return text.len > len ? str_slice(text, 0, len) : text;
}

// Real code may hold a raw NUL or two, in a string.
bool looks_binary(Str text) {
    Str start = head(text, BINARY_PROBE);
    if (!start.len || !memchr(start.ptr, '\0', start.len))
        return false;
    size_t controls = 0;
    for (size_t at = 0; at < start.len; at++)
        controls += iscntrl((unsigned char)start.ptr[at]) && !isspace((unsigned char)start.ptr[at]);
    return controls > start.len / BYTES_PER_CONTROL;
}

// Source code is mostly ASCII, so in a wide encoding it is at least half NUL, with few other
// control bytes.
bool looks_wide(Str text) {
    Str start = head(text, BINARY_PROBE);
    if (!start.len || !memchr(start.ptr, '\0', start.len))
        return false;
    size_t nuls = 0, controls = 0;
    for (size_t at = 0; at < start.len; at++) {
        nuls += !start.ptr[at];
        controls += start.ptr[at] && iscntrl((unsigned char)start.ptr[at]) &&
                    !isspace((unsigned char)start.ptr[at]);
    }
    size_t others = start.len - nuls;
    return nuls >= start.len / 4 + 1 && nuls <= others * 4 && controls <= others / 16;
}

// One unbroken line, rich in punctuation and poor in spaces. A long prompt is the reverse, and
// encoded data has neither.
static bool is_packed_code(Str sample) {
    if (memchr(sample.ptr, '\n', sample.len) || memchr(sample.ptr, '\r', sample.len))
        return false;
    size_t spaces = 0, marks = 0;
    for (size_t at = 0; at < sample.len; at++) {
        char byte = sample.ptr[at];
        spaces += byte == ' ';
        marks += byte == '(' || byte == ';' || byte == '=';
    }
    return marks >= sample.len / 32 && spaces <= sample.len / 10;
}

// Whether a line other than a comment's is indented.
static bool is_laid_out(Str text) {
    while (text.len) {
        Str line = str_cut_line(&text), code = str_trim(line);
        if (code.len && code.ptr != line.ptr && code.ptr[0] != '*')
            return true;
    }
    return false;
}

// Most of three samples must be packed, so that one embedded script does not decide.
bool looks_minified(Str text) {
    if (text.len < (size_t)4 * SAMPLE)
        return false;
    // A bundle may be mostly prompts, but nobody starts a file with so long a line of code.
    if (text.len > LONGEST_LINE && is_packed_code(head(text, SAMPLE)) &&
        !memchr(text.ptr, '\n', LONGEST_LINE) && !memchr(text.ptr, '\r', LONGEST_LINE))
        return true;
    unsigned packed = 0;
    for (size_t quarter = 1; quarter <= 3; quarter++)
        packed += is_packed_code(head(str_from(text, text.len / 4 * quarter), SAMPLE));
    return packed >= 2 && !is_laid_out(head(text, HEADER_PROBE)) &&
           !is_laid_out(str_from(text, text.len - SAMPLE));
}
