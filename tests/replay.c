// Stands in for libFuzzer's main: gives each file named to the target, once.
#include "fuzz.h"
#include "report/files.h"

#include <stdio.h>

int main(int argc, char **argv) {
    Arena arena = {0};
    Str error = {0};
    for (int at = 1; at < argc && !error.len; at++) {
        Str text = {0};
        error = read_input(&arena, argv[at], &text);
        // A block of the exact size lets AddressSanitizer see a read past the end.
        uint8_t *data = malloc(text.len ? text.len : 1);
        require(data != NULL);
        if (text.len)
            memcpy(data, text.ptr, text.len);
        LLVMFuzzerTestOneInput(data, text.len);
        free(data);
    }
    if (error.len)
        fprintf(stderr, "%s\n", error.ptr);
    arena_free(&arena);
    return error.len > 0;
}
