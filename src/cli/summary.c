#include "cli/summary.h"

#include "base/buffer.h"
#include "base/table.h"

FileCounts count_files(Inventory *inventory) {
    FileCounts counts = {0};
    Repositories repositories = inventory_repositories(inventory);
    EACH (repository, repositories) {
        EACH (file, (*repository)->files) {
            counts.scanned += (*file)->reported;
            counts.context += !(*file)->reported;
            counts.sieved += (*file)->sieved;
            counts.bytes += (*file)->size;
        }
    }
    Skips skips = inventory_skips(inventory);
    EACH (skip, skips) {
        bool is_folder = str_ends(skip->path, STR("/"));
        counts.skipped_folders += is_folder;
        counts.skipped_files += !is_folder && skip->reason != SKIP_NAMES_MODEL;
        counts.skipped[skip->reason]++;
    }
    return counts;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

// Adds "count label" unless the count is zero, after `*joint`, which then becomes a comma.
static void add_count(Buffer *line, const char **joint, size_t count, const char *label) {
    if (!count)
        return;
    buffer_format(line, "%s%zu %s", *joint, count, label);
    *joint = ", ";
}

static void add_skips(Buffer *line, const FileCounts *counts) {
    size_t files = counts->skipped_files, folders = counts->skipped_folders;
    if (!files && !folders)
        return;
    buffer_add(line, STR("; skipped "));
    if (files)
        buffer_format(line, "%zu file%s%s", files, plural(files), folders ? " and " : "");
    if (folders)
        buffer_format(line, "%zu folder%s", folders, plural(folders));
    const char *joint = " (";
    for (SkipReason reason = 0; reason < SKIP_NAMES_MODEL; reason++)
        add_count(line, &joint, counts->skipped[reason], skip_reason_name(reason));
    buffer_add_byte(line, ')');
    size_t naming = counts->skipped[SKIP_NAMES_MODEL];
    if (naming)
        buffer_format(line, ", of which at least %zu name%s a model", naming,
                      naming == 1 ? "s" : "");
}

static void add_findings(Buffer *line, const ReportOutcome *outcome) {
    size_t with[SEVERITY_WARNING + 1] = {0};
    ReportItems items = outcome->items;
    EACH (item, items)
        with[item->severity]++;
    size_t warnings = with[SEVERITY_WARNING], sound = with[SEVERITY_NOTE];
    const char *joint = "";
    add_count(line, &joint, warnings, warnings == 1 ? "warning" : "warnings");
    add_count(line, &joint, with[SEVERITY_INFO], "info");
    if (!*joint)
        buffer_add(line, STR("no findings"));
    joint = ", ";
    add_count(line, &joint, sound, sound == 1 ? "sound retry" : "sound retries");
    add_count(line, &joint, outcome->suppressed, "ignored by comment");
    add_count(line, &joint, outcome->baselined, "in the baseline");
    add_count(line, &joint, outcome->unchanged, "outside the diff");
    if (outcome->blind_spots)
        buffer_format(line, "; %zu blind spot%s, listed by --enable=blind-spot",
                      outcome->blind_spots, plural(outcome->blind_spots));
}

Str summary_line(Arena *arena, const FileCounts *counts, const ReportOutcome *outcome) {
    Buffer line = {.arena = arena};
    if (outcome) {
        add_findings(&line, outcome);
        buffer_add(&line, STR("; "));
    }
    buffer_format(&line, "%zu file%s scanned", counts->scanned, plural(counts->scanned));
    add_skips(&line, counts);
    return buffer_str(&line);
}

Str nothing_scanned_line(Arena *arena, const FileCounts *counts) {
    Buffer line = {.arena = arena};
    buffer_add(&line, STR("no files were scanned"));
    add_skips(&line, counts);
    bool any_skip = counts->skipped_files || counts->skipped_folders;
    buffer_add(&line, any_skip ? STR("; see --list-skipped") : STR(": found no source file"));
    return buffer_str(&line);
}

// Repositories that share a pattern file each load their own copy of its sections.
static Str place_of(Arena *arena, const Section *section) {
    return str_format(arena, "%.*s:%u", STR_ARG(section->source), section->line);
}

static void add_unmatched(Arena *arena, StrList *lines, Sections loaded, ScanResult scan) {
    Table matched = {0};
    EACH (section, scan.matched)
        table_add(arena, &matched, place_of(arena, *section));
    EACH (item, loaded) {
        const Section *section = *item;
        Str place = place_of(arena, section);
        if (section->built_in || section->kind == SECTION_EVIDENCE || table_get(&matched, place))
            continue;
        Str line = str_format(arena, "%s: [%s %.*s] never matched", place.ptr,
                              section_kind_name(section->kind), STR_ARG(section->name));
        PUSH(arena, lines, line);
    }
}

StrList stats_lines(Arena *arena, const Stats *stats) {
    const FileCounts *counts = &stats->counts;
    Str figures[] = {
        str_format(arena, "read %zu file%s (%zu as context), %.1f MB",
                   counts->scanned + counts->context, plural(counts->scanned + counts->context),
                   counts->context, (double)counts->bytes / 1e6),
        str_format(arena, "%zu passed the sieve (%s), %zu lexed", counts->sieved, stats->sieve,
                   stats->scan->files_lexed),
        str_format(arena, "%.3f s on %u thread%s", stats->seconds, stats->threads,
                   plural(stats->threads)),
    };
    StrList lines = {0};
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        PUSH(arena, &lines, figures[i]);
    add_unmatched(arena, &lines, stats->sections, *stats->scan);
    return lines;
}
