#include "report/relevance.h"

#include "settings/settings.h"

static const FileChanges *changes_in(const Selection *selection, const Diff *diff,
                                     const SourceFile *file) {
    StrList *names = table_obtain(selection->arena, selection->aliases, file->path, sizeof *names);
    if (!names->len)
        *names = root_aliases(selection->arena, selection->root, file);
    EACH (name, *names) {
        const FileChanges *changes = diff_file(diff, *name);
        if (changes)
            return changes;
    }
    return NULL;
}

static bool settings_skip(const Settings *settings, const GlobSubject *subject) {
    for (SkipReason kind = 0; kind < SKIP_KIND_COUNT; kind++) {
        if (!(settings->choices.unskipped & 1U << kind) &&
            globs_match(settings->skips[kind], subject))
            return true;
    }
    return globs_match(settings->excludes, subject);
}

// Whether the file was moved from where it was not scanned, as from `examples/`. The folders that
// hold it now are known to be scanned.
static bool came_into_view(const Selection *selection, const SourceFile *file, Str moved_from) {
    if (!moved_from.len)
        return false;
    Str root = selection->root->folder, now = absolute_path(selection->arena, file);
    Str path = CONCAT(selection->arena, root, STR("/"), moved_from);
    if (settings_file_type(file->settings, path) != settings_file_type(file->settings, now))
        return true;
    for (bool is_folder = false; path.len > root.len; is_folder = true) {
        if (str_starts(now, path) && now.ptr[path.len] == '/')
            break;
        Str own = str_copy(selection->arena, path);
        if (settings_skip(file->settings,
                          &(GlobSubject){own, str_after_last(own, '/'), root.len + 1, is_folder}))
            return true;
        path = str_before_last(path, '/');
    }
    return false;
}

static bool touches(const Selection *selection, const Diff *diff, Extent extent) {
    const FileChanges *changes = changes_in(selection, diff, extent.file);
    return changes && (came_into_view(selection, extent.file, changes->moved_from) ||
                       changes_touch(changes, source_of(selection->sources, extent.file),
                                     extent.first_line, extent.last_line));
}

static bool uncovers(const Selection *selection, const Diff *diff, Place at) {
    const FileChanges *changes = changes_in(selection, diff, at.file);
    return changes && changes_uncover(changes, source_of(selection->sources, at.file), at.line);
}

bool belongs_to_change(const Selection *selection, const ReportItem *item) {
    const Diff *diff = selection->diff ? selection->diff : selection->changed;
    if (!diff || (selection->changed && changes_in(selection, selection->changed, item->at.file)))
        return true;
    // Any change to its file may be what left a comment unused.
    if (!item->finding) {
        const FileChanges *changes = changes_in(selection, diff, item->at.file);
        return changes && (changes->everywhere || changes->list.len);
    }
    EACH (extent, item->finding->extents) {
        if (touches(selection, diff, *extent))
            return true;
    }
    return uncovers(selection, diff, item->at) ||
           uncovers(selection, diff, item->finding->construct);
}
