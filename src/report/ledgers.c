#include "report/ledgers.h"

#include "base/map.h"
#include "io/read.h"
#include "report/files.h"
#include "settings/settings.h"

static Str load(Arena *arena, Ledger *ledger) {
    Contents contents = read_stream_at(arena, ledger->path.ptr);
    if (contents.error)
        return str_format(arena, "%s: %s", ledger->shown.ptr, read_error_cause(contents.error));
    return baseline_parse(arena, &ledger->baseline, ledger->shown, contents.text);
}

static Ledger *add_ledger(Arena *arena, Ledgers *ledgers, Str path, Str shown) {
    Ledger *ledger = NEW(arena, Ledger);
    *ledger = (Ledger){.path = path, .shown = shown};
    PUSH(arena, ledgers, ledger);
    return ledger;
}

Str ledgers_open_named(Arena *arena, Ledgers *ledgers, const ReportOptions *options) {
    if (!options->baseline)
        return (Str){0};
    Str path = str_of(options->baseline);
    Ledger *ledger = add_ledger(arena, ledgers, path, path);
    return options->baseline_use == BASELINE_WRITE ? (Str){0} : load(arena, ledger);
}

static Str add_setting(Arena *arena, Ledgers *ledgers, const ReportOptions *options,
                       const Root *root, const BaselineSetting *setting) {
    if (options->output && same_file(setting->path.ptr, options->output))
        return str_format(arena, "%s: the report would replace the baseline", options->output);
    // Two settings files that name one baseline must use up the same entries.
    EACH (other, *ledgers) {
        if (same_file((*other)->path.ptr, setting->path.ptr)) {
            PUSH(arena, &(*other)->folders, setting->folder);
            return (Str){0};
        }
    }
    Ledger *ledger = add_ledger(arena, ledgers, setting->path, setting->shown);
    PUSH(arena, &ledger->folders, setting->folder);
    ledger->root = setting->folder.len ? root_around(arena, root, setting->folder) : *root;
    return load(arena, ledger);
}

Str ledgers_complete(Arena *arena, Ledgers *ledgers, const ReportOptions *options, const Root *root,
                     SourceFiles scanned) {
    if (options->baseline) {
        ledgers->items[0]->root = *root;
        PUSH(arena, &ledgers->items[0]->folders, (Str){0});
    }
    if (options->baseline || options->no_baseline)
        return (Str){0};
    Map seen = {0};
    EACH (file, scanned) {
        const BaselineSetting *setting = (*file)->settings->baseline;
        void **slot = setting ? map_slot(arena, &seen, setting, 0) : NULL;
        if (!slot || *slot)
            continue;
        *slot = ledgers;
        Str error = add_setting(arena, ledgers, options, root, setting);
        if (error.len)
            return error;
    }
    if (options->baseline_use == BASELINE_PRUNE && !ledgers->len)
        return STR("--prune-baseline needs --baseline, or the setting 'baseline'");
    return (Str){0};
}

Ledger *ledger_of(Arena *arena, Ledgers ledgers, const SourceFile *file) {
    Str path = absolute_path(arena, file);
    Ledger *nearest = NULL;
    size_t longest = 0;
    EACH (ledger, ledgers) {
        EACH (folder, (*ledger)->folders) {
            if (str_starts(path, *folder) && folder->len >= longest) {
                nearest = *ledger;
                longest = folder->len;
            }
        }
    }
    return nearest;
}

static bool has_entries_on_disk(Arena *arena, const Ledger *ledger) {
    Str text = read_file(arena, ledger->path).text;
    str_cut(&text, '\n');
    return str_trim(text).len > 0;
}

Str ledgers_save(Arena *arena, Ledgers ledgers, const ReportOptions *options, SourceFiles scanned,
                 bool incomplete) {
    BaselineUse use = options->baseline_use;
    EACH (each, ledgers) {
        Ledger *ledger = *each;
        if (use == BASELINE_HIDE || (use == BASELINE_PRUNE && !ledger->stale && !ledger->moved))
            continue;
        if (incomplete)
            return str_format(arena, "%s: not written, since the scan was incomplete",
                              ledger->shown.ptr);
        if (!scanned.len && has_entries_on_disk(arena, ledger))
            return str_format(arena, "%s: not replaced, since no source file was scanned",
                              ledger->shown.ptr);
        Str error = write_output(arena, ledger->path.ptr, baseline_text(arena, &ledger->baseline));
        if (error.len)
            return error;
    }
    return (Str){0};
}

static Str news_of(Arena *arena, const Ledger *ledger, BaselineUse use) {
    const char *name = ledger->shown.ptr, *entries = ledger->stale == 1 ? "entry" : "entries";
    if (use == BASELINE_WRITE)
        return str_format(arena, "%s: recorded %zu finding%s", name, ledger->recorded,
                          ledger->recorded == 1 ? "" : "s");
    if (use == BASELINE_PRUNE && ledger->moved)
        return str_format(arena, "%s: dropped %zu stale %s, and gave %zu a new path", name,
                          ledger->stale, entries, ledger->moved);
    if (use == BASELINE_PRUNE)
        return str_format(arena, "%s: dropped %zu stale %s", name, ledger->stale, entries);
    if (!ledger->stale)
        return (Str){0};
    return str_format(arena, "%s: %zu stale %s, which --prune-baseline would drop", name,
                      ledger->stale, entries);
}

StrList ledgers_news(Arena *arena, Ledgers ledgers, const ReportOptions *options) {
    StrList lines = {0};
    EACH (ledger, ledgers) {
        Str line = news_of(arena, *ledger, options->baseline_use);
        if (line.len)
            PUSH(arena, &lines, line);
    }
    return lines;
}
