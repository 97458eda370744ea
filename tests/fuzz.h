// What each file in tests/fuzz defines. It reports a fault by crashing, as through `require`.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "base/str.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline Str fuzz_text(const uint8_t *data, size_t size) {
    return (Str){(const char *)data, size};
}

static inline void require(bool holds) {
    if (!holds)
        abort();
}

#endif
