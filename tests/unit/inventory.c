// What later stages are told about a tree. Throughout, no thread can be started.
#include "base/buffer.h"
#include "check.h"
#include "walk/walk.h"

#include <errno.h>
#include <ftw.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static Arena arena;
static Buffer complaints = {.arena = &arena};
static unsigned threads_refused, refusals_told;

// NOLINTNEXTLINE: this stands in for the library's function, so its signature is given.
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument) {
    (void)thread, (void)attributes, (void)start, (void)argument;
    threads_refused++;
    return EAGAIN;
}

static void put(const char *path, Str text) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(str_copy(&arena, (Str){path, (size_t)(slash - path)}).ptr, 0700);
    FILE *file = fopen(path, "w");
    if (!file || fwrite(text.ptr, 1, text.len, file) != text.len || fclose(file) != 0)
        abort();
}

static void put_empty(const char *paths) {
    for (Str rest = str_of(paths); rest.len;)
        put(str_copy(&arena, str_cut(&rest, ' ')).ptr, STR(""));
}

static void note_complaint(void *context, Str message) {
    if (str_starts(message, STR("going on with fewer threads: ")))
        refusals_told++;
    else
        buffer_format(context, "%.*s\n", STR_ARG(message));
}

static Inventory *take(SettingsStore *settings, const char *paths, bool context) {
    WalkOptions *options = NEW(&arena, WalkOptions);
    *options = (WalkOptions){
        .threads = 4,
        .context = context,
        .complain = note_complaint,
        .complaint_context = &complaints,
        .files_read = NEW(&arena, atomic_size_t),
    };
    for (Str rest = str_of(paths); rest.len;)
        PUSH(&arena, &options->paths, str_copy(&arena, str_cut(&rest, ' ')));
    complaints.len = 0;
    Inventory *inventory = inventory_take(settings, options);
    Table everything = {0};
    table_add(&arena, &everything, STR(""));
    Repositories repositories = inventory_repositories(inventory);
    EACH (repository, repositories)
        inventory_take_in(inventory, *repository, &everything, UINT32_MAX);
    return inventory;
}

// "relative@project", with `+` before a reported file.
static void add_files(Buffer *text, SourceFiles files) {
    EACH (file, files) {
        Str project = (*file)->project->folder;
        buffer_format(text, " %s%.*s%s%.*s", (*file)->reported && (*file)->type ? "+" : "",
                      STR_ARG((*file)->relative), project.len ? "@" : "", STR_ARG(project));
    }
}

// Each repository as "name: files | manifests;"
static Str describe(SettingsStore *settings, const char *paths, bool context) {
    Inventory *inventory = take(settings, paths, context);
    Buffer text = {.arena = &arena};
    Repositories repositories = inventory_repositories(inventory);
    EACH (item, repositories) {
        const Repository *repository = *item;
        Str name = repository->lone ? STR("lone") : str_after_last(repository->root, '/');
        buffer_format(&text, "%.*s:", STR_ARG(name));
        add_files(&text, repository->files);
        buffer_add(&text, repository->manifests.len ? STR(" |") : STR(""));
        add_files(&text, repository->manifests);
        buffer_add_byte(&text, ';');
    }
    inventory_free(inventory);
    return buffer_str(&text);
}

static void test_context(SettingsStore *settings) {
    put_empty("r/.git/HEAD r/a.py r/web/package.json r/web/tsconfig.base.json r/web/b.ts "
              "r/tests/test_c.py r/tests/conftest.py r/sub/.git r/sub/d.go");
#define WEB_MANIFESTS " | web/package.json@web web/tsconfig.base.json@web;"
    CHECK_TEXT(describe(settings, "r", true), "r: +a.py +web/b.ts@web" WEB_MANIFESTS "sub: +d.go;");
    CHECK_TEXT(describe(settings, "r/a.py", true), "r: +a.py web/b.ts@web" WEB_MANIFESTS);
    CHECK_TEXT(describe(settings, "r/web", true), "r: a.py +web/b.ts@web" WEB_MANIFESTS);
    CHECK_TEXT(describe(settings, "r/web/b.ts", false), "r: +web/b.ts@web;");
    CHECK_TEXT(describe(settings, "r/sub/d.go", true), "sub: +d.go;");
    CHECK_TEXT(describe(settings, "r/tests/test_c.py", true),
               "r: a.py tests/conftest.py +tests/test_c.py web/b.ts@web" WEB_MANIFESTS);
    CHECK(refusals_told > 0 && refusals_told <= threads_refused);
}

static void test_without_git(SettingsStore *settings) {
    put_empty("n/a.py n/p/setup.py n/q/__init__.py n/q/setup.py");
    CHECK_TEXT(describe(settings, "n", true), "n: +a.py +p/setup.py@p +q/__init__.py +q/setup.py;");
    CHECK_TEXT(describe(settings, "n/p", true), "p: +setup.py;");
    CHECK_TEXT(describe(settings, "n/a.py n/q/setup.py", true), "lone: +n/a.py +n/q/setup.py;");
}

static void test_adoption(SettingsStore *settings) {
    put_empty("l/main.py l/helper.py l/notes.txt l/folder.py/x");
    Inventory *inventory = take(settings, "l/main.py", true);
    Repository *repository = inventory_repositories(inventory).items[0];
    const SourceFile *helper = inventory_adopt(inventory, repository, STR("l/helper.py"));
    CHECK(helper && !helper->reported && repository->files.items[0] == helper);
    CHECK(!inventory_adopt(inventory, repository, STR("l/helper.py")));
    CHECK(!inventory_adopt(inventory, repository, STR("l/absent.py")));
    CHECK(!inventory_adopt(inventory, repository, STR("l/notes.txt")));
    CHECK(!inventory_adopt(inventory, repository, STR("l/folder.py")));
    CHECK(repository->files.len == 2 && !complaints.len);
    inventory_free(inventory);
}

static Str text_of(Inventory *inventory, size_t index) {
    const SourceFile *file = inventory_repositories(inventory).items[0]->files.items[index];
    Str text = {0};
    static const char zeros[TEXT_PADDING];
    if (!inventory_read(inventory, file, &arena, &text))
        return STR("(failed)");
    CHECK(memcmp(text.ptr + text.len, zeros, sizeof zeros) == 0);
    return text;
}

static void test_encodings(SettingsStore *settings) {
    put("e/0.py", STR("\xef\xbb\xbfx"));
    put("e/1.py", STR("\xff\xfex\0\xe9\0"));
    put("e/2.py", STR("\xfe\xff\0x\0\xe9"));
    put("e/3.py", str_format(&arena, "%*s", 1 << 20, "end"));
    put("e/cut.py", STR("\xff\xfex\0y"));
    Inventory *inventory = take(settings, "e", true);
    CHECK_TEXT(text_of(inventory, 0), "x");
    CHECK_TEXT(text_of(inventory, 1), "x\xc3\xa9");
    CHECK_TEXT(text_of(inventory, 2), "x\xc3\xa9");
    CHECK_TEXT(str_from(text_of(inventory, 3), (1 << 20) - 3), "end");
    CHECK_TEXT(buffer_str(&complaints), "e/cut.py: begins as UTF-16 but is not valid UTF-16\n");
    inventory_free(inventory);
}

static void test_changes_during_the_scan(SettingsStore *settings) {
    put_empty("c/.git c/0.py c/2.py");
    put("c/1.py", STR("long"));
    Inventory *inventory = take(settings, "c/0.py c/1.py", true);
    CHECK(unlink("c/0.py") == 0 && truncate("c/1.py", 2) == 0 && unlink("c/2.py") == 0);
    CHECK_TEXT(text_of(inventory, 2), "(failed)");
    CHECK(inventory_errors(inventory) == 1);
    CHECK_TEXT(text_of(inventory, 0), "(failed)");
    CHECK_TEXT(text_of(inventory, 1), "(failed)");
    CHECK(inventory_errors(inventory) == 3);
    CHECK_TEXT(text_of(inventory, 1), "(failed)");
    CHECK_TEXT(buffer_str(&complaints), "c/2.py: No such file or directory\n"
                                        "c/0.py: No such file or directory\n"
                                        "c/1.py: changed during the scan\n");
    inventory_free(inventory);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(void) {
    char scratch[] = "/tmp/retrystorm-XXXXXX";
    SettingsFlags flags = {.choices = NO_CHOICES};
    Str error = {0};
    SettingsStore *settings = settings_open(&arena, &flags, &error);
    if (!CHECK(settings && mkdtemp(scratch) && chdir(scratch) == 0))
        return check_report();
    test_context(settings);
    test_without_git(settings);
    test_adoption(settings);
    test_encodings(settings);
    test_changes_during_the_scan(settings);
    CHECK(nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
    settings_close(settings);
    arena_free(&arena);
    return check_report();
}
