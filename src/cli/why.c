#include "cli/why.h"

#include <sys/stat.h>

static void ignore_complaint(void *context, Str message) {
    (void)context, (void)message;
}

static SkipReason first_skip(Inventory *inventory) {
    Skips skips = inventory_skips(inventory);
    return skips.len ? skips.items[0].reason : SKIP_NONE;
}

// A named file is spared the skips that a scan of its folder would apply.
static SkipReason skip_in_folder(SettingsStore *settings, WalkOptions walk) {
    walk.force_exclude = true;
    walk.context = false;
    walk.complain = ignore_complaint; // the first walk has made them all
    Inventory *inventory = inventory_take(settings, &walk);
    SkipReason reason = first_skip(inventory);
    inventory_free(inventory);
    return reason;
}

static Str describe_skip(Arena *arena, const char *who, SkipReason reason) {
    const char *name = skip_reason_name(reason);
    if (reason < SKIP_KIND_COUNT)
        return str_format(arena, "%s skips this file as `%s`, unless given --no-skip=%s", who, name,
                          name);
    return str_format(arena, "%s skips this file as `%s`", who, name);
}

Str answer_why(Arena *arena, SettingsStore *settings, const Options *options, Inventory *inventory,
               Notes answers, Report *report) {
    SourceFile file = {.path = options->walk.paths.items[0]};
    Place at = {&file, options->why_line, 1, 0};
    SkipReason skip = first_skip(inventory);
    const char *who = "the scan";
    if (skip == SKIP_NONE && answers.len && !str_eq(file.path, STR("-"))) {
        skip = skip_in_folder(settings, options->walk);
        who = "a scan of its folder";
    }
    Notes notes = {0};
    if (skip != SKIP_NONE)
        PUSH(arena, &notes, (Note){at, describe_skip(arena, who, skip)});
    EACH (answer, answers)
        PUSH(arena, &notes, *answer);
    if (!notes.len && !inventory_errors(inventory))
        PUSH(arena, &notes, (Note){at, STR("the options leave this file out of the scan")});
    return report_notes(report, notes);
}

Str check_why(Arena *arena, const Options *options) {
    const char *path = options->why ? options->walk.paths.items[0].ptr : NULL;
    struct stat status;
    if (path && stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return str_format(arena, "%s: --why needs a file, not a folder", path);
    return (Str){0};
}
