#include "fuzz.h"
#include "settings/glob.h"

// The first line of the input is a path, and the rest an ignore file.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str text = fuzz_text(data, size), path = str_cut(&text, '\n');
    GlobSubject file = {.path = path, .name = str_after_last(path, '/')}, folder = file;
    folder.is_folder = true;
    if (!file.name.len)
        return 0;

    Arena arena = {0};
    Globs *globs = globs_new(&arena, NULL, 0);
    globs_add_lines(&arena, globs, text);
    bool file_ignored = globs_match(globs, &file), folder_ignored = globs_match(globs, &folder);
    if (!str_contains(text, STR("/")))
        require(file_ignored == folder_ignored);
    globs_add(&arena, globs, STR("!*"));
    require(!globs_match(globs, &file));
    arena_free(&arena);
    return 0;
}
