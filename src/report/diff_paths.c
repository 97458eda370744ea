#include "report/diff_paths.h"

#include "base/buffer.h"

// Longer than the first path can be, with every byte of PATH_MAX as an escape.
enum { LONGEST_HEADER = 16 << 10 };

bool take_number(Str *text, unsigned base, size_t most_digits, uint32_t *number) {
    size_t len = 0;
    for (*number = 0; len < text->len && len < most_digits; len++) {
        unsigned digit = (unsigned char)text->ptr[len] - (unsigned)'0';
        if (digit >= base)
            break;
        *number = *number * base + digit;
    }
    *text = str_from(*text, len);
    return len > 0;
}

// The byte that a C escape stands for, given the text after its backslash.
static char take_escape(Str *text) {
    static const char letters[] = "abtnvfr"; // in the order of their codes
    uint32_t code = 0;
    if (!text->len || take_number(text, 8, 3, &code))
        return (char)code;
    char byte = text->ptr[0];
    *text = str_from(*text, 1);
    const char *letter = byte ? strchr(letters, byte) : NULL;
    return (char)(letter ? '\a' + (letter - letters) : byte);
}

Str read_diff_path(Arena *arena, Str text) {
    if (!str_take(&text, STR("\"")))
        return str_cut(&text, '\t');
    Buffer path = {.arena = arena};
    while (text.len && !str_take(&text, STR("\""))) {
        char byte = text.ptr[0];
        text = str_from(text, 1);
        buffer_add_byte(&path, (char)(byte == '\\' ? take_escape(&text) : byte));
    }
    return buffer_str(&path);
}

// The whole steps that both paths end in.
static Str shared_steps(Str old, Str new) {
    size_t len = 0, shared = 0;
    while (len < old.len &&
           len < new.len &&old.ptr[old.len - len - 1] == new.ptr[new.len - len - 1]) {
        len++;
        if ((len == old.len || old.ptr[old.len - len - 1] == '/') &&
            (len == new.len || new.ptr[new.len - len - 1] == '/'))
            shared = len;
    }
    return str_from(new, new.len - shared);
}

// Git does not quote a path for its spaces, so any space may be the one between the two.
Str name_in_git_header(Arena *arena, Str paths) {
    Str name = {0};
    for (size_t at = 0; at < paths.len && at < LONGEST_HEADER; at++) {
        if (paths.ptr[at] != ' ')
            continue;
        Str shared = shared_steps(read_diff_path(arena, str_slice(paths, 0, at)),
                                  read_diff_path(arena, str_from(paths, at + 1)));
        name = shared.len > name.len ? shared : name;
    }
    return name;
}
