#include "report/owners.h"
#include "fuzz.h"

static void check_host(CodeHost host, Str text, Str path) {
    Arena arena = {0};
    StrList owners = owners_of(&arena, owners_parse(&arena, host, text), path);
    EACH (owner, owners)
        require(str_contains(*owner, STR("@")) && str_contains(text, *owner));

    // The last line has the last word, in the only section or in one of its own.
    Str more = CONCAT(&arena, text, STR("\n[\xff\xfe new]\n* @last\n"));
    owners = owners_of(&arena, owners_parse(&arena, host, more), path);
    if (host == HOST_GITHUB)
        require(owners.len == 1 && owners.items[0].len == STR("@last").len);
    else
        require(owners.len > 0 || str_contains(text, STR("\xff\xfe")));
    arena_free(&arena);
}

// The first line of the input is a path, and the rest a CODEOWNERS file.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Str text = fuzz_text(data, size), path = str_cut(&text, '\n');
    owners_need_gitlab(text);
    if (str_after_last(path, '/').len) {
        check_host(HOST_GITHUB, text, path);
        check_host(HOST_GITLAB, text, path);
    }
    return 0;
}
