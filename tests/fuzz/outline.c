#include "fuzz.h"
#include "outline_check.h"

// The input is an extension, a line break and a file of that type.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str text = fuzz_text(data, size);
    const FileType *type = file_type_named(str_cut(&text, '\n'));
    if (!type)
        return 0;
    // Not in the arena, so that a sanitizer sees a read past the padding.
    char *padded = calloc(text.len + TEXT_PADDING, 1);
    require(padded);
    if (text.len > 0)
        memcpy(padded, text.ptr, text.len);
    Arena arena = {0};
    require(!outline_fault(&arena, type, (Str){padded, text.len}));
    arena_free(&arena);
    free(padded);
    return 0;
}
