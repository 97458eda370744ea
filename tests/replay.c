// Stands in for libFuzzer's main: gives the bytes of each file named to the target, once.
#include "fuzz.h"

#include <stdio.h>
#include <sys/stat.h>

static bool replay(const char *path) {
    struct stat status;
    FILE *file = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    // A block of the exact size lets AddressSanitizer see a read past the end.
    size_t size = (size_t)status.st_size;
    uint8_t *data = malloc(size ? size : 1);
    bool read = data && fread(data, 1, size, file) == size;
    if (read)
        LLVMFuzzerTestOneInput(data, size);
    free(data);
    fclose(file);
    return read;
}

int main(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        if (!replay(argv[at])) {
            perror(argv[at]);
            return 2;
        }
    }
    return 0;
}
