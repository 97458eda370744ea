#include "report/root.h"
#include "check.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Arena arena;
static const char *working;

// `folder` is absolute, or else below the working directory.
static Repository *repository_at(const char *folder, bool lone) {
    Repository *repository = NEW(&arena, Repository);
    repository->root =
        folder[0] == '/' ? str_of(folder) : str_format(&arena, "%s/%s", working, folder);
    repository->lone = lone;
    return repository;
}

// The name of `f.py` in the first repository; the second may be NULL.
static Str name_in(Repository *first, Repository *second) {
    Repository *both[] = {first, second};
    Root root = root_find(&arena, (Repositories){.items = both, .len = second ? 2 : 1});
    return root_name(&arena, &root, &(SourceFile){.relative = STR("f.py"), .repository = first});
}

static void test_outside_a_repository(void) {
    CHECK_TEXT(name_in(repository_at("app", false), NULL), "f.py");
    CHECK_TEXT(name_in(repository_at("/", false), NULL), "f.py");
    CHECK_TEXT(name_in(repository_at("app", true), NULL), "app/f.py");
    CHECK_TEXT(name_in(repository_at("/x/app", true), NULL), "f.py");
    CHECK_TEXT(name_in(repository_at("/x/app", false), repository_at("/x/apps", false)),
               "app/f.py");
    CHECK_TEXT(name_in(repository_at("/x", false), repository_at("/y", false)), "x/f.py");
}

static void test_inside_a_repository(void) {
    CHECK(mkdir(".git", 0700) == 0);
    CHECK_TEXT(name_in(repository_at("libs/module", false), NULL), "libs/module/f.py");
    CHECK_TEXT(name_in(repository_at("/x/app", false), NULL), "f.py");
    CHECK(rmdir(".git") == 0);
}

int main(void) {
    char scratch[] = "/tmp/retrystorm-test-XXXXXX";
    if (!CHECK(mkdtemp(scratch) && chdir(scratch) == 0))
        return check_report();
    working = root_find(&arena, (Repositories){0}).working.ptr;
    test_outside_a_repository();
    test_inside_a_repository();
    CHECK(rmdir(scratch) == 0);
    arena_free(&arena);
    return check_report();
}
