// Whether a file or folder is scanned, and if not, why.
#include "walk/content.h"
#include "walk/walker.h"

// As in grep, a flag's glob may match any trailing part of a path.
static void add_flag_globs(Arena *arena, Globs *globs, StrList patterns, bool only_folders) {
    EACH (given, patterns) {
        Str pattern = str_starts(*given, STR("./")) ? str_from(*given, 2) : *given;
        const char *slash = only_folders && !str_ends(pattern, STR("/")) ? "/" : "";
        const char *lead = str_starts(pattern, STR("/")) ? "**" : "**/";
        globs_add(arena, globs, str_format(arena, "%s%.*s%s", lead, STR_ARG(pattern), slash));
    }
}

void select_start(Inventory *inventory) {
    const WalkOptions *options = inventory->options;
    add_flag_globs(&inventory->arena, &inventory->include, options->include, false);
    add_flag_globs(&inventory->arena, &inventory->exclude, options->exclude, false);
    add_flag_globs(&inventory->arena, &inventory->exclude, options->exclude_dir, true);
}

static bool flags_exclude(Walker *walker, const Folder *folder, Str name, const FileType *type) {
    const Inventory *inventory = walker->inventory;
    uint32_t languages = inventory->options->languages;
    if (type && languages && !(languages & 1U << file_type_language(type)->id))
        return true;
    bool only_included = type && inventory->include.count;
    if (!only_included && !inventory->exclude.count)
        return false;
    GlobSubject subject = {CONCAT(&walker->scratch, folder->shown, name), name, 0, !type};
    return globs_match(&inventory->exclude, &subject) ||
           (only_included && !globs_match(&inventory->include, &subject));
}

static bool skips_kind(const Settings *settings, SkipReason kind) {
    return !(settings->choices.unskipped & 1U << kind);
}

// The kinds that a name cannot belong to where it stands.
static uint32_t exempt_kinds(const Folder *folder, Str name, bool is_folder) {
    if (!is_folder)
        return folder->entered_kinds; // whoever names `tests` wants `tests/test_a.py`
    bool is_package =
        folder->in_package && strspn(name.ptr, "abcdefghijklmnopqrstuvwxyz") == name.len;
    // Among source code, documents are what the product deals in, and not its manual.
    bool is_feature = folder->in_source && (str_eq(name, STR("docs")) || str_eq(name, STR("doc")));
    return is_package ? UINT32_MAX : (uint32_t)is_feature << SKIP_EXAMPLES;
}

SkipReason skip_by_name(Walker *walker, const Folder *folder, Str name, const FileType *type) {
    const Settings *settings = folder->settings;
    GlobSubject subject = {
        .path = CONCAT(&walker->scratch, folder->path, name),
        .name = name,
        .root = folder->site ? folder->site->path.len : folder->path.len,
        .is_folder = !type,
    };
    if (flags_exclude(walker, folder, name, type) || globs_match(settings->excludes, &subject))
        return SKIP_EXCLUDED;
    if (folder->imported) // a Go package comes whole, but for its tests
        return type && file_type_language(type)->modules == MODULES_FOLDER &&
                       globs_match(settings->skips[SKIP_TESTS], &subject)
                   ? SKIP_TESTS
                   : SKIP_NONE;
    if (globs_match(folder->ignores, &subject))
        return SKIP_IGNORED;
    uint32_t exempt = exempt_kinds(folder, name, !type);
    for (SkipReason kind = 0; kind < SKIP_KIND_COUNT; kind++) {
        if (skips_kind(settings, kind) && !(exempt & 1U << kind) &&
            globs_match(settings->skips[kind], &subject))
            return kind;
    }
    return SKIP_NONE;
}

SkipReason skip_by_text(const Settings *settings, const FileType *type, Str text) {
    if (skips_kind(settings, SKIP_BINARY) && looks_binary(text))
        return SKIP_BINARY;
    if (skips_kind(settings, SKIP_GENERATED) && looks_generated(text))
        return SKIP_GENERATED;
    if (skips_kind(settings, SKIP_MINIFIED) && file_type_language(type)->id == LANGUAGE_JS &&
        looks_minified(text))
        return SKIP_MINIFIED;
    return SKIP_NONE;
}
