// Lexes and outlines every source file under some folders. Prints, for each language, the share of
// files whose brackets balance, and the speed. With -v it names the files that do not.
#include "outline/outline.h"
#include "read_file.h"

#include <ftw.h>
#include <time.h>

enum { OPEN_FOLDERS = 32 };

typedef struct {
    size_t files, balanced, bytes;
    double seconds;
} Tally;

// Global, since nftw passes no context.
static Tally tallies[LANGUAGE_COUNT];
static Arena arena;
static bool verbose, failed;

static double thread_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void measure(const char *path, const FileType *type, Str text) {
    double start = thread_seconds();
    Lexed lexed = lex_file(&arena, type, text);
    Outline outline = outline_build(&arena, type, &lexed.tokens);
    Tally *tally = &tallies[outline.language->id];
    tally->seconds += thread_seconds() - start;
    tally->bytes += text.len;
    tally->files++;
    if (lexed.tokens.balanced && !lexed.error && !outline.too_deep)
        tally->balanced++;
    else if (verbose)
        printf("%s%s\n", path, outline.too_deep ? " (too deep)" : "");
}

static int visit(const char *path, const struct stat *status, int flag, struct FTW *place) {
    (void)flag;
    (void)place;
    const FileType *type = file_type_of_path(str_of(path));
    Str text = {0};
    if (!type || !S_ISREG(status->st_mode))
        return 0;
    if (read_padded_file(&arena, path, &text))
        measure(path, type, text);
    else
        failed = true;
    arena_reset(&arena);
    return 0;
}

int main(int argc, char **argv) {
    verbose = argc > 1 && strcmp(argv[1], "-v") == 0;
    if (argc < 2 + verbose) {
        fputs("usage: balance [-v] FOLDER...\n", stderr);
        return 2;
    }
    for (int i = 1 + verbose; i < argc; i++) {
        if (nftw(argv[i], visit, OPEN_FOLDERS, FTW_PHYS) != 0) {
            perror(argv[i]);
            failed = true;
        }
    }
    for (LanguageId id = 0; id < LANGUAGE_COUNT; id++) {
        const Tally *tally = &tallies[id];
        if (tally->files > 0)
            printf("%-7s %6zu of %6zu files balanced (%.3f%%), %.0f MB/s\n", language_of(id)->name,
                   tally->balanced, tally->files,
                   100.0 * (double)tally->balanced / (double)tally->files,
                   (double)tally->bytes / 1e6 / tally->seconds);
    }
    arena_free(&arena);
    return failed ? 2 : 0;
}
