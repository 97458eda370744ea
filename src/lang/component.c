// The `<script>` blocks of Vue and Svelte files.
#include "lang/bytes.h"
#include "lang/embedded.h"

static const char *find_text(const char *at, const char *end, Str text) {
    const char *found = memmem(at, (size_t)(end - at), text.ptr, text.len);
    return found ? found : end;
}

// The `>` of a tag, or `end`. Attributes may hold one in quotes.
static const char *find_tag_end(const char *at, const char *end) {
    while ((at = find_bytes(at, end, (ByteSet){{'>', '"', '\''}})) < end && *at != '>')
        at = find_bytes(at + 1, end, (ByteSet){{*at}}) + 1;
    return at;
}

// One that follows a quote or a word is text in an attribute.
static bool starts_script(const char *at, const char *start) {
    if (!TEXT_AT(at, "<script") ||
        !(at[strlen("<script")] == '>' || is_space(at[strlen("<script")])))
        return false;
    return at == start || is_space(at[-1]) || at[-1] == '>' || (unsigned char)at[-1] > 0x7F;
}

Str component_code(Arena *arena, Str file, bool *has_markup) {
    char *code = arena_alloc(arena, file.len + TEXT_PADDING, 1);
    memset(code, ' ', file.len);
    const char *end = file.ptr + file.len;
    for (const char *at = file.ptr; (at = find_bytes(at, end, (ByteSet){{'<'}})) < end; at++) {
        if (TEXT_AT(at, "<!--")) {
            at = find_text(at, end, STR("-->"));
        } else if (starts_script(at, file.ptr)) {
            const char *tag_end = find_tag_end(at, end);
            Str tag = {at, (size_t)(tag_end - at)};
            at = tag_end;
            if (at == end || at[-1] == '/')
                continue;
            *has_markup |= str_contains(tag, STR("jsx")) || str_contains(tag, STR("tsx"));
            at = find_text(at, end, STR("</script"));
            memcpy(code + (tag_end + 1 - file.ptr), tag_end + 1, (size_t)(at - tag_end - 1));
            if (at < end)
                code[at - file.ptr] = '\n';
        }
    }
    return (Str){code, file.len};
}
