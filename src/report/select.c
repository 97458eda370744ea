#include "report/select.h"

#include "base/sort.h"
#include "report/fingerprint.h"
#include "report/ignores.h"
#include "settings/settings.h"

// Why an item is left out, if it is.
typedef enum { SHOWN, UNWANTED, SUPPRESSED, UNCHANGED, BASELINED } Fate;

// Sorted items, each with its fate.
typedef struct {
    const ReportItem *items;
    Fate *fates;
    size_t len;
} Group;

int compare_places(Place a, Place b) {
    int order = str_compare(a.file->path, b.file->path);
    order = order ? order : compare_numbers(a.line, b.line);
    return order ? order : compare_numbers(a.column, b.column);
}

// Nested retries share a place, so every field counts: the order must not depend on the threads.
static int compare_items(const void *a, const void *b) {
    const ReportItem *first = a, *second = b;
    int order = compare_places(first->at, second->at);
    order = order ? order : compare_numbers(own_severity(second), own_severity(first));
    order = order ? order : strcmp(first->rule->id, second->rule->id);
    order = order ? order : str_compare(first->message, second->message);
    return order ? order : compare_numbers(first->content, second->content);
}

static ReportItems sorted_items(Arena *arena, Findings findings) {
    ReportItems items = {0};
    EACH (finding, findings) {
        ReportItem item = {
            .rule = rule_of(finding->rule),
            .severity = chosen_severity(&finding->at.file->settings->choices, finding),
            .at = finding->at,
            .message = finding->message,
            .finding = finding,
            .content = finding->content,
        };
        PUSH(arena, &items, item);
    }
    SORT(items, compare_items);
    return items;
}

// The files under the named paths.
static SourceFiles scanned_files(const Selection *selection) {
    SourceFiles files = {0};
    Repositories repositories = inventory_repositories(selection->input->inventory);
    EACH (repository, repositories) {
        EACH (file, (*repository)->files) {
            if ((*file)->reported)
                PUSH(selection->arena, &files, *file);
        }
    }
    return files;
}

// Sound retries and unused comments are neither suppressed nor kept in a baseline.
static bool is_fault(const ReportItem *item) {
    return item->finding && item->severity != SEVERITY_NOTE;
}

static void apply_ignores(const Selection *selection, const SourceFile *file, Group group,
                          ReportItems *unused) {
    Arena scratch = {0};
    Str text = {0};
    Ignores *ignores = inventory_read(selection->input->inventory, file, &scratch, &text)
                           ? ignores_read(&scratch, file, text)
                           : NULL;
    for (size_t at = 0; ignores && at < group.len; at++) {
        const ReportItem *item = &group.items[at];
        if (is_fault(item) && ignores_suppress(ignores, item->finding) && group.fates[at] == SHOWN)
            group.fates[at] = SUPPRESSED;
    }
    if (ignores && selection->options->unused_ignores)
        ignores_add_unused(selection->arena, ignores, unused);
    arena_free(&scratch);
}

// Returns the comments that suppress nothing, if they are asked for.
static ReportItems suppress(const Selection *selection, Group all) {
    ReportItems unused = {0};
    Table visited = {0};
    for (size_t first = 0, end = 0; first < all.len; first = end) {
        const SourceFile *file = all.items[first].at.file;
        while (end < all.len && all.items[end].at.file == file)
            end++;
        Group group = {&all.items[first], &all.fates[first], end - first};
        apply_ignores(selection, file, group, &unused);
        table_add(selection->arena, &visited, file->path);
    }
    if (!selection->options->unused_ignores)
        return unused;
    SourceFiles files = scanned_files(selection);
    EACH (file, files) {
        if ((*file)->has_directives && !table_get(&visited, (*file)->path))
            apply_ignores(selection, *file, (Group){0}, &unused);
    }
    return unused;
}

static const FileChanges *changes_in(const Selection *selection, const SourceFile *file) {
    StrList names = root_aliases(selection->arena, selection->root, file);
    EACH (name, names) {
        const FileChanges *changes = diff_file(selection->diff, *name);
        if (changes)
            return changes;
    }
    return NULL;
}

// Any change to its file may be what left a comment unused.
static bool is_changed(const Selection *selection, const ReportItem *item) {
    if (!selection->diff)
        return true;
    if (!item->finding)
        return changes_in(selection, item->at.file) != NULL;
    EACH (extent, item->finding->extents) {
        const FileChanges *changes = changes_in(selection, extent->file);
        if (changes && changes_touch(changes, source_of(selection->sources, extent->file),
                                     extent->first_line, extent->last_line))
            return true;
    }
    return false;
}

// Lets each item of one fate use up a line of the baseline.
static void claim(const Selection *selection, Group all, Fate claimant) {
    Arena *arena = selection->arena;
    for (size_t at = 0; at < all.len; at++) {
        const ReportItem *item = &all.items[at];
        if (all.fates[at] != claimant || !is_fault(item))
            continue;
        Str line = baseline_line(arena, root_name(arena, selection->root, item->at.file), item);
        if (claimant == SHOWN && selection->options->baseline_use == BASELINE_WRITE)
            baseline_add(arena, selection->baseline, line);
        if (baseline_claim(selection->baseline, line) && claimant == SHOWN)
            all.fates[at] = BASELINED;
    }
}

// Returns the number of stale entries.
static size_t apply_baseline(const Selection *selection, Group all) {
    // Of two copies of a loop, the one that the diff leaves alone is the old one.
    claim(selection, all, UNCHANGED);
    claim(selection, all, SHOWN);
    claim(selection, all, UNWANTED);
    size_t stale = 0;
    Arena scratch = {0};
    SourceFiles files = scanned_files(selection);
    EACH (file, files) {
        Str name = root_name(&scratch, selection->root, *file);
        stale += baseline_drop_unclaimed(&scratch, selection->baseline, name);
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    return stale;
}

static ReportOutcome tally(Arena *arena, Group all) {
    ReportOutcome outcome = {0};
    for (size_t at = 0; at < all.len; at++) {
        Fate fate = all.fates[at];
        if (fate == SHOWN)
            PUSH(arena, &outcome.items, all.items[at]);
        outcome.suppressed += fate == SUPPRESSED;
        outcome.unchanged += fate == UNCHANGED && is_fault(&all.items[at]);
        outcome.baselined += fate == BASELINED;
    }
    return outcome;
}

ReportOutcome select_items(const Selection *selection) {
    Arena *arena = selection->arena;
    const ReportInput *input = selection->input;
    ReportItems items = sorted_items(arena, input->findings);
    // Before any is left out, so that no option changes the fingerprint of a twin.
    set_fingerprints(arena, selection->root, items);

    Group all = {items.items, NEW_ARRAY(arena, Fate, items.len), items.len};
    for (size_t at = 0; at < all.len; at++)
        all.fates[at] = input->wanted(all.items[at].finding, input->context) ? SHOWN : UNWANTED;
    ReportItems unused = suppress(selection, all);
    for (size_t at = 0; at < all.len; at++) {
        if (all.fates[at] == SHOWN && !is_changed(selection, &all.items[at]))
            all.fates[at] = UNCHANGED;
    }
    size_t stale = selection->baseline ? apply_baseline(selection, all) : 0;

    ReportOutcome outcome = tally(arena, all);
    outcome.stale = stale;
    set_fingerprints(arena, selection->root, unused);
    EACH (item, unused) {
        if (is_changed(selection, item))
            PUSH(arena, &outcome.items, *item);
    }
    SORT(outcome.items, compare_items);
    return outcome;
}
