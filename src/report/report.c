#include "report/report.h"

#include "base/sort.h"
#include "report/files.h"
#include "report/formats.h"
#include "report/select.h"
#include "report/totals.h"

#include <errno.h>
#include <stdlib.h>

struct Report {
    Arena *arena;
    ReportOptions options;
    Ledgers ledgers;
    Diff diff, changed;
};

static Format *const formats[] = {
    [FORMAT_TEXT] = print_text,     [FORMAT_JSON] = print_json,     [FORMAT_SARIF] = print_sarif,
    [FORMAT_GITHUB] = print_github, [FORMAT_GITLAB] = print_gitlab,
};

// To grep, -o takes no argument, so `retrystorm -o app.py` is an easy slip.
static Str check_target(Arena *arena, const char *path) {
    if (is_standard_stream(path) || !file_type_of_path(str_of(path)))
        return (Str){0};
    return str_format(arena, "%s: will not write to a file that is named like source code", path);
}

static Str check_targets(Arena *arena, const ReportOptions *options) {
    const char *baseline = options->baseline, *output = options->output;
    if (baseline && is_standard_stream(baseline))
        return STR("a baseline must be a file, not a standard stream");
    if (baseline && output && (strcmp(baseline, output) == 0 || same_file(baseline, output)))
        return str_format(arena, "%s: the report would replace the baseline", output);
    Str error = check_target(arena, output);
    return error.len ? error : check_target(arena, baseline);
}

static Str load_diff(Report *report) {
    const char *path = report->options.diff;
    if (!path)
        return (Str){0};
    Str text = {0}, error = read_input(report->arena, path, &text);
    return error.len ? error : diff_parse(report->arena, &report->diff, input_name(path), text);
}

// A path that no longer exists holds nothing that a finding could rest on.
static Str load_changed(Report *report) {
    EACH (path, report->options.changed) {
        char *real = realpath(path->ptr, NULL);
        if (real)
            diff_add_whole(report->arena, &report->changed, str_copy(report->arena, str_of(real)));
        else if (errno != ENOENT)
            return str_format(report->arena, "%s: %s", path->ptr, strerror(errno));
        free(real);
    }
    return (Str){0};
}

Report *report_open(Arena *arena, const ReportOptions *options, Str *error) {
    Report *report = NEW(arena, Report);
    *report = (Report){.arena = arena, .options = *options};
    *error = check_targets(arena, options);
    if (!error->len)
        *error = ledgers_open_named(arena, &report->ledgers, options);
    if (!error->len)
        *error = load_diff(report);
    if (!error->len)
        *error = load_changed(report);
    return error->len ? NULL : report;
}

// The files under the named paths.
static SourceFiles scanned_files(Arena *arena, const Inventory *inventory) {
    SourceFiles files = {0};
    Repositories repositories = inventory_repositories(inventory);
    EACH (repository, repositories) {
        EACH (file, (*repository)->files) {
            if ((*file)->reported)
                PUSH(arena, &files, *file);
        }
    }
    return files;
}

static Printer new_printer(Report *report) {
    return (Printer){
        .arena = report->arena,
        .out = {.arena = report->arena},
        .options = &report->options,
    };
}

static Str deliver(Printer *printer) {
    const ReportOptions *options = printer->options;
    if (options->listing == LIST_NOTHING && is_standard_stream(options->output))
        return (Str){0};
    return write_output(printer->arena, options->output, buffer_str(&printer->out));
}

ReportOutcome report_findings(Report *report, const ReportInput *input) {
    const ReportOptions *options = &report->options;
    Root root = root_find(report->arena, inventory_repositories(input->inventory));
    Sources sources = {.arena = report->arena, .inventory = input->inventory};
    SourceFiles scanned = scanned_files(report->arena, input->inventory);
    Str error = ledgers_complete(report->arena, &report->ledgers, options, &root, scanned);
    if (error.len)
        return (ReportOutcome){.error = error};
    ReportOutcome outcome = select_items(&(Selection){
        .arena = report->arena,
        .options = options,
        .input = input,
        .root = &root,
        .sources = &sources,
        .diff = options->diff ? &report->diff : NULL,
        .changed = options->only_changed ? &report->changed : NULL,
        .aliases = &(Table){0},
        .scanned = scanned,
        .ledgers = report->ledgers,
    });
    Str baseline_error =
        ledgers_save(report->arena, report->ledgers, options, scanned, input->incomplete);
    outcome.news = ledgers_news(report->arena, report->ledgers, options);

    Printer printer = new_printer(report);
    printer.root = &root;
    printer.sources = &sources;
    Str output_error = {0};
    if (options->summary)
        output_error = print_totals(&printer, input, outcome.items);
    else
        formats[options->format](&printer, outcome.items);
    if (!output_error.len)
        output_error = deliver(&printer);
    outcome.error = baseline_error.len ? baseline_error : output_error;
    return outcome;
}

Str report_notes(Report *report, Notes notes) {
    Printer printer = new_printer(report);
    print_notes(&printer, notes);
    return deliver(&printer);
}

static int compare_calls(const void *a, const void *b) {
    const PaidCall *first = a, *second = b;
    int order = compare_places(first->at, second->at);
    order = order ? order : str_compare(first->name, second->name);
    return order ? order : str_compare(first->pattern->name, second->pattern->name);
}

Str report_calls(Report *report, PaidCalls calls) {
    SORT(calls, compare_calls);
    Printer printer = new_printer(report);
    (report->options.format == FORMAT_JSON ? print_json_calls : print_calls)(&printer, calls);
    return deliver(&printer);
}
