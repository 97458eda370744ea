#include "modules/search.h"

#include "base/buffer.h"
#include "base/sort.h"

const SourceFile *search_file(const Search *search, Str stem, const char *ending) {
    Str path = CONCAT(search->arena, stem, str_of(ending + (!stem.len && ending[0] == '/')));
    if (search->tried)
        PUSH(search->arena, search->tried, path);
    return table_get(&search->modules->files, path);
}

static size_t shared_folders(const SourceFile *file, const SourceFile *other) {
    Str a = file->relative, b = other->relative;
    size_t count = 0;
    for (size_t i = 0; i < a.len && i < b.len && a.ptr[i] == b.ptr[i]; i++)
        count += a.ptr[i] == '/';
    return count;
}

// In a sorted list, no path shares more with `from` than one of its two neighbours does.
const SourceFile *search_nearest(const Table *groups, Str key, const SourceFile *from) {
    const SourceFiles *files = table_get(groups, key);
    if (!files)
        return NULL;
    COUNT_LEADING(place, file, *files, str_compare((*file)->relative, from->relative) < 0);
    const SourceFile *before = place ? files->items[place - 1] : NULL;
    if (place < files->len && files->items[place] == from)
        place++;
    const SourceFile *after = place < files->len ? files->items[place] : NULL;
    if (!before || !after)
        return before ? before : after;
    return shared_folders(after, from) > shared_folders(before, from) ? after : before;
}

const void *search_upward(const Search *search, const Table *by_folder, Str *folder) {
    *folder = folder_of(search->from);
    const void *value = table_get(by_folder, *folder);
    while (!value && folder_climb(folder))
        value = table_get(by_folder, *folder);
    return value;
}

void group_add(Arena *arena, Table *groups, Str key, const SourceFile *file) {
    SourceFiles *files = table_obtain(arena, groups, key, sizeof *files);
    PUSH(arena, files, file);
}

bool folder_climb(Str *folder) {
    if (!folder->len || str_eq(str_after_last(*folder, '/'), STR("..")))
        return false;
    *folder = str_before_last(*folder, '/');
    return true;
}

static Str join_steps(Arena *arena, Str folder, Str steps, char separator) {
    Buffer joined = {.arena = arena};
    buffer_add(&joined, folder);
    while (steps.len) {
        Str step = str_cut(&steps, separator), so_far = buffer_str(&joined);
        if (str_eq(step, STR("..")) && folder_climb(&so_far)) {
            joined.len = so_far.len;
        } else if (step.len && !str_eq(step, STR("."))) {
            if (joined.len)
                buffer_add_byte(&joined, '/');
            buffer_add(&joined, step);
        }
    }
    return buffer_str(&joined);
}

Str folder_join(Arena *arena, Str folder, Str path) {
    return join_steps(arena, folder, path, '/');
}

Str folder_join_dotted(Arena *arena, Str folder, Str dotted) {
    return join_steps(arena, folder, dotted, '.');
}
