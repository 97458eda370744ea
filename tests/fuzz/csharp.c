#include "fuzz_source.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_source("cs", fuzz_text(data, size));
    return 0;
}
