#include "fuzz_source.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    // With markup and without, by turns.
    fuzz_source(size % 2 ? "tsx" : "ts", fuzz_text(data, size));
    return 0;
}
