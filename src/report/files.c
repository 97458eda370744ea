#include "report/files.h"

#include "base/buffer.h"
#include "io/read.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

Str input_name(const char *path) {
    return is_standard_stream(path) ? STR("standard input") : str_of(path);
}

Str read_input(Arena *arena, const char *path, Str *text) {
    Contents contents =
        is_standard_stream(path) ? read_stream(arena, STDIN_FILENO) : read_stream_at(arena, path);
    *text = contents.text;
    if (!contents.error)
        return (Str){0};
    return str_format(arena, "%s: %s", input_name(path).ptr, read_error_cause(contents.error));
}

// The helpers below return an errno value, or 0.
static int write_all(int descriptor, Str text) {
    while (text.len) {
        ssize_t written = write(descriptor, text.ptr, text.len);
        if (written >= 0)
            text = str_from(text, (size_t)written);
        else if (errno != EINTR)
            return errno == EPIPE ? 0 : errno;
    }
    return 0;
}

static int close_after(int descriptor, int cause) {
    return close(descriptor) != 0 && !cause ? errno : cause;
}

static int write_in_place(const char *path, Str text) {
    int descriptor = open(path, O_WRONLY | O_APPEND);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, text));
}

static int replace(Arena *arena, const char *path, mode_t mode, Str text) {
    Buffer draft = {.arena = arena};
    size_t folder_len = strlen(path) - str_after_last(str_of(path), '/').len;
    buffer_format(&draft, "%.*s.retrystorm-XXXXXX", (int)folder_len, path);
    int descriptor = mkstemp(draft.bytes);
    if (descriptor < 0)
        return errno;
    (void)fchmod(descriptor, mode); // some file systems have no modes
    int cause = write_all(descriptor, text);
    if (!cause && fsync(descriptor) != 0)
        cause = errno;
    cause = close_after(descriptor, cause);
    if (!cause && rename(draft.bytes, path) != 0)
        cause = errno;
    if (cause)
        unlink(draft.bytes);
    return cause;
}

static mode_t new_file_mode(void) {
    mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

static bool same_inode(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static int write_named(Arena *arena, const char *path, Str text) {
    struct stat old, stream;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? replace(arena, path, new_file_mode(), text) : errno;
    // `-o /dev/stdout >>log` must add to the log, not replace it.
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        if (fstat(descriptor, &stream) == 0 && same_inode(&old, &stream))
            return write_all(descriptor, text);
    }
    if (!S_ISREG(old.st_mode))
        return write_in_place(path, text);
    char *target = realpath(path, NULL); // a link stays a link
    int cause = target ? replace(arena, target, old.st_mode & 0777, text) : errno;
    free(target);
    return cause;
}

Str write_output(Arena *arena, const char *path, Str text) {
    bool standard = is_standard_stream(path);
    int cause = standard ? write_all(STDOUT_FILENO, text) : write_named(arena, path, text);
    if (!cause)
        return (Str){0};
    return str_format(arena, "%s: %s", standard ? "standard output" : path, strerror(cause));
}

bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && same_inode(&first, &second);
}
