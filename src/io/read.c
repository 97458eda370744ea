#include "io/read.h"

#include "lang/language.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <unistd.h>

enum { SMALL_FILE = 4 << 10, LONGEST_SHEBANG = 256 };

const char *read_error_cause(int error) {
    switch (error) {
    case EFBIG:
        return "larger than the limit of " FILE_SIZE_LIMIT_TEXT;
    case EILSEQ:
        return "begins as UTF-16 but is not valid UTF-16";
    case ENOSYS:
        return "is UTF-16, which iconv cannot convert on this system; save it as UTF-8";
    default:
        return strerror(error);
    }
}

// Closes a descriptor that `approach` opened, if it did, and keeps errno.
static void leave(int reached, int start) {
    int error = errno;
    if (reached != start && reached >= 0)
        close(reached);
    errno = error;
}

// Opens leading parts of `*path` until the rest is short enough for the system. Returns the folder
// that the rest is relative to, or -1.
static int approach(int start, Str *path) {
    int folder = start;
    while (path->len >= PATH_MAX) {
        char part[PATH_MAX] = {0};
        Str leading = str_before_last(str_slice(*path, 0, PATH_MAX - 1), '/');
        if (!leading.len)
            break;
        memcpy(part, leading.ptr, leading.len);
        int next = openat(folder, part, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        leave(folder, start);
        if (next < 0)
            return -1;
        folder = next;
        *path = str_from(*path, leading.len + 1);
    }
    return folder;
}

static int open_in(int start, Str path, int flags) {
    int folder = approach(start, &path);
    int opened = folder == -1 ? -1 : openat(folder, path.ptr, flags | O_CLOEXEC | O_NOCTTY);
    leave(folder, start);
    return opened;
}

int open_path(Str path, int flags) {
    return open_in(AT_FDCWD, path, flags);
}

int stat_path(Str path, struct stat *status, int flags) {
    int folder = approach(AT_FDCWD, &path);
    int result = folder == -1 ? -1 : fstatat(folder, path.ptr, status, flags);
    leave(folder, AT_FDCWD);
    return result;
}

static Contents padded(char *bytes, size_t len) {
    memset(bytes + len, 0, TEXT_PADDING);
    return (Contents){.text = {bytes, len}};
}

static Contents from_utf16(Arena *arena, char *bytes, size_t len) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return (Contents){.error = ENOSYS};
    size_t room = len / 2 * 3;
    char *text = arena_alloc_raw(arena, room + TEXT_PADDING, 1), *end = text;
    bool converted = iconv(converter, &bytes, &len, &end, &room) != (size_t)-1;
    iconv_close(converter);
    return converted ? padded(text, (size_t)(end - text)) : (Contents){.error = EILSEQ};
}

static Contents decoded(Arena *arena, char *bytes, size_t len) {
    Str raw = {bytes, len}, mark = STR("\xef\xbb\xbf");
    if (str_starts(raw, STR("\xff\xfe")) || str_starts(raw, STR("\xfe\xff")))
        return from_utf16(arena, bytes, len);
    return str_starts(raw, mark) ? padded(bytes + mark.len, len - mark.len) : padded(bytes, len);
}

// How many bytes to expect in all, now that `len` have not been enough.
static size_t expected_size(int descriptor, size_t len) {
    struct stat status;
    if (fstat(descriptor, &status) == 0 && status.st_size >= (off_t)len)
        return status.st_size > FILE_SIZE_LIMIT ? SIZE_MAX : (size_t)status.st_size;
    return len > FILE_SIZE_LIMIT / 2 && len <= FILE_SIZE_LIMIT ? FILE_SIZE_LIMIT : len * 2;
}

// A regular file gives less than was asked only at its end, which saves a last, empty read.
static Contents read_all(Arena *arena, int descriptor, size_t likely_size, bool regular) {
    size_t len = 0, room = likely_size + 1;
    char *bytes = arena_alloc_raw(arena, room + TEXT_PADDING, 1);
    for (;;) {
        ssize_t got = read(descriptor, bytes + len, room - len);
        if (got < 0)
            return (Contents){.error = errno};
        len += (size_t)got;
        if (len == room) {
            size_t expected = expected_size(descriptor, len);
            if (expected > FILE_SIZE_LIMIT)
                return (Contents){.error = EFBIG};
            room = expected + 1;
            bytes = arena_grow(arena, bytes, len + TEXT_PADDING, room + TEXT_PADDING);
        } else if (regular || got == 0) {
            return decoded(arena, bytes, len);
        }
    }
}

static Contents read_and_close(Arena *arena, int descriptor, size_t likely_size, bool regular) {
    if (descriptor < 0)
        return (Contents){.error = errno};
    Contents contents = read_all(arena, descriptor, likely_size, regular);
    close(descriptor);
    return contents;
}

Contents read_file_in(Arena *arena, int folder, Str path, size_t likely_size) {
    return read_and_close(arena, open_in(folder, path, O_RDONLY | O_NONBLOCK), likely_size, true);
}

Contents read_file(Arena *arena, Str path) {
    return read_file_in(arena, AT_FDCWD, path, SMALL_FILE);
}

Str read_program_start(Arena *arena, int folder, Str name) {
    struct stat status;
    if (fstatat(folder, name.ptr, &status, 0) != 0 ||
        !(status.st_mode & (S_IXUSR | S_IXGRP | S_IXOTH)))
        return (Str){0};
    int descriptor = open_in(folder, name, O_RDONLY | O_NONBLOCK);
    if (descriptor < 0)
        return (Str){0};
    char *bytes = arena_alloc_raw(arena, LONGEST_SHEBANG, 1);
    ssize_t got = read(descriptor, bytes, LONGEST_SHEBANG);
    close(descriptor);
    return (Str){bytes, got > 0 ? (size_t)got : 0};
}

Contents read_stream(Arena *arena, int descriptor) {
    return read_all(arena, descriptor, SMALL_FILE, false);
}

Contents read_stream_at(Arena *arena, const char *path) {
    return read_and_close(arena, open_path(str_of(path), O_RDONLY), SMALL_FILE, false);
}
