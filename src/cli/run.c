#include "cli/run.h"

#include "base/parallel.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/summary.h"
#include "cli/why.h"
#include "report/files.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

enum {
    DEFAULT_THREAD_LIMIT = 16, // more only wait on the file system
    THREAD_LIMIT = 256,
    // Both leave room for the rest of the process.
    DESCRIPTORS_PER_THREAD = 8,
    ADDRESSES_PER_THREAD = 256 << 20,
};

typedef struct {
    Arena arena;
    Options options;
    Console console;
    double started;
    SettingsStore *settings;
    Inventory *inventory;
    ScanResult scan;
    bool failed; // beside the errors that the inventory counts
} Run;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// Reports `error`, unless it is empty. Returns whether it was.
static bool succeeded(Run *run, Str error) {
    if (error.len) {
        console_say(&run->console, error);
        run->failed = true;
    }
    return !error.len;
}

static bool any_error(const Run *run) {
    return run->failed || (run->inventory && inventory_errors(run->inventory));
}

// As many of `threads` as a limit of the process has room for, and at least one.
static unsigned threads_within(unsigned threads, rlim_t limit, rlim_t for_each) {
    rlim_t room = limit < for_each ? 1 : limit / for_each;
    return room < threads ? (unsigned)room : threads;
}

static unsigned choose_threads(unsigned asked) {
    unsigned wanted = asked ? asked : parallel_processors();
    unsigned most = asked ? THREAD_LIMIT : DEFAULT_THREAD_LIMIT;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        most = threads_within(most, limit.rlim_cur, DESCRIPTORS_PER_THREAD);
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        most = threads_within(most, limit.rlim_cur, ADDRESSES_PER_THREAD);
    return wanted < most ? wanted : most;
}

static bool wants_color(const Options *options) {
    if (options->color != COLOR_AUTO)
        return options->color == COLOR_ALWAYS;
    const char *no_color = getenv("NO_COLOR");
    return is_standard_stream(options->report.output) && !(no_color && *no_color) &&
           is_smart_terminal(STDOUT_FILENO);
}

static Str add_files_from(Arena *arena, Options *options) {
    const char *list = options->files_from;
    bool null = options->report.null;
    Str text = {0};
    Str error = read_input(arena, list, &text);
    if (error.len)
        return error;
    if (!null && memchr(text.ptr, '\0', text.len))
        return str_format(arena, "%s: holds a NUL byte; give --null if that divides its paths",
                          input_name(list).ptr);
    while (text.len) {
        Str line = str_cut(&text, null ? '\0' : '\n');
        line.len -= !null && str_ends(line, STR("\r"));
        Str path = str_eq(line, STR("-")) ? STR("./-") : str_copy(arena, line);
        if (path.len)
            PUSH(arena, &options->walk.paths, path);
    }
    return (Str){0};
}

static void complain_on_console(void *console, Str message) {
    console_say(console, message);
}

static void take_inventory(Run *run) {
    WalkOptions *walk = &run->options.walk;
    walk->threads = choose_threads(walk->threads);
    walk->complain = complain_on_console;
    walk->complaint_context = &run->console;
    walk->files_read = &run->console.files_read;
    run->inventory = inventory_take(run->settings, walk);
}

static Sections all_sections(Run *run) {
    return loaded_sections(&run->arena, inventory_repositories(run->inventory),
                           settings_base(run->settings)->patterns->patterns);
}

static void print_stats(Run *run, const FileCounts *counts) {
    SieveUse sieve = run->options.settings.sieve;
    Stats stats = {
        .counts = *counts,
        .scan = &run->scan,
        .sections = run->console.analysing ? all_sections(run) : (Sections){0},
        .sieve = sieve == SIEVE_USE_OFF ? "off" : sieve_kind_name(sieve_kind_for(sieve)),
        .threads = run->options.walk.threads,
        .seconds = seconds_now() - run->started,
    };
    StrList lines = stats_lines(&run->arena, &stats);
    EACH (line, lines)
        console_say(&run->console, *line);
}

static bool shows_summary(const Options *options) {
    return options->stats || (!options->quiet && isatty(STDERR_FILENO));
}

// `outcome` is NULL after a list.
static void sum_up(Run *run, const ReportOutcome *outcome) {
    const Options *options = &run->options;
    FileCounts counts = count_files(run->inventory);
    if (options->stats)
        print_stats(run, &counts);
    // An error has said why already, and the other two lists are not about scanned files.
    if (!counts.scanned && !any_error(run) && !options->list_skipped && !options->list_patterns)
        console_say(&run->console, nothing_scanned_line(&run->arena, &counts));
    else if (options->stats || (outcome && counts.scanned && shows_summary(options)))
        console_say(&run->console, summary_line(&run->arena, &counts, outcome));
}

static void flush_output(Run *run) {
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE)
        succeeded(run, str_format(&run->arena, "standard output: %s", strerror(errno)));
}

static void print_list(Run *run) {
    const Options *options = &run->options;
    if (options->list_files)
        print_files(&run->arena, stdout, inventory_repositories(run->inventory),
                    options->report.null);
    else if (options->list_skipped)
        print_skips(&run->arena, stdout, inventory_skips(run->inventory), options->report.null);
    else if (options->show_pattern)
        succeeded(run, print_named(&run->arena, stdout, all_sections(run), options->show_pattern));
    else
        print_sections(&run->arena, stdout, all_sections(run));
    flush_output(run);
}

static bool is_wanted(const Finding *finding, const void *context) {
    const Options *options = context;
    const Choices *choices = &finding->at.file->settings->choices;
    if (finding->severity == SEVERITY_NOTE)
        return options->all;
    if (finding->echoes_storm && (choices->rules_on & ~choices->as_info & 1U << RULE_STORM))
        return false;
    return (choices->rules_on & 1U << finding->rule) &&
           threshold_reached(choices->severity,
                             chosen_severity(choices, finding->rule, finding->severity));
}

static bool fails_the_run(ReportItems items) {
    EACH (item, items) {
        if (threshold_reached(item->at.file->settings->choices.fail_on, item->severity))
            return true;
    }
    return false;
}

static Status print_findings(Run *run, Report *report) {
    const Options *options = &run->options;
    ReportInput input = {run->inventory, run->scan.findings, is_wanted,
                         options,        any_error(run),     run->scan.calls};
    ReportOutcome outcome = report_findings(report, &input);
    if (succeeded(run, outcome.error) && !options->quiet) {
        EACH (line, outcome.news)
            console_say(&run->console, *line);
    }
    if (options->report.list_suppressed)
        outcome.items.len = 0; // they were listed, and not found fault with
    sum_up(run, &outcome);
    return fails_the_run(outcome.items) ? STATUS_FINDINGS : STATUS_CLEAN;
}

static Status scan(Run *run, Report *report) {
    const Options *options = &run->options;
    bool analyses = !options->list_files && !options->list_skipped && !options->list_patterns;
    if (!options->quiet)
        console_start_progress(&run->console);
    take_inventory(run);
    run->console.analysing = analyses;
    ScanOptions scan_options = {
        .threads = options->walk.threads,
        .file_evidence = options->evidence == EVIDENCE_FROM_FILE,
        // A comment or baseline entry for a rule that is off must not be called unused.
        .all_rules = options->report.unused_ignores || options->report.baseline,
        .list_calls = options->list_calls || options->report.summary,
        .find_grounds = options->report.diff || options->report.only_changed,
        .counts_blind_spots =
            options->report.summary || (shows_summary(options) && !options->list_calls),
        .why_line = options->why_line,
    };
    if (analyses)
        run->scan = scan_run(&run->arena, run->inventory, &scan_options);
    console_stop_progress(&run->console);
    if (options->why) {
        succeeded(run, answer_why(&run->arena, run->settings, options, run->inventory,
                                  run->scan.answers, report));
        if (options->stats)
            sum_up(run, NULL);
        return STATUS_CLEAN;
    }
    if (analyses && !options->list_calls)
        return print_findings(run, report);
    if (options->list_calls)
        succeeded(run, report_calls(report, run->scan.calls));
    else
        print_list(run);
    sum_up(run, NULL);
    return STATUS_CLEAN;
}

// Whatever can be wrong with the user's own files is found before the scan starts.
static Status prepare_and_scan(Run *run) {
    Options *options = &run->options;
    if (options->files_from && !succeeded(run, add_files_from(&run->arena, options)))
        return STATUS_ERROR;
    if (options->report.only_changed) {
        options->report.changed = options->walk.paths;
        options->walk.paths = (StrList){0};
        PUSH(&run->arena, &options->walk.paths, STR("."));
    }
    Str error = {0};
    if (!succeeded(run, check_why(&run->arena, options)))
        return STATUS_ERROR;
    run->settings = settings_open(&run->arena, &options->settings, &error);
    options->report.color = wants_color(options);
    Report *report = run->settings ? report_open(&run->arena, &options->report, &error) : NULL;
    return succeeded(run, error) ? scan(run, report) : STATUS_ERROR;
}

static Status obey(Run *run) {
    const Options *options = &run->options;
    if (options->help)
        print_help(&run->arena, stdout);
    else if (options->version)
        puts("retrystorm " RETRYSTORM_VERSION);
    else if (options->completions != SHELL_NONE)
        print_completions(stdout, options->completions);
    else
        return prepare_and_scan(run);
    flush_output(run);
    return STATUS_CLEAN;
}

Status run_command(char **arguments) {
    Run run = {.console = CONSOLE_INITIALIZER, .started = seconds_now()};
    Status status = STATUS_CLEAN;
    Str error = options_parse(&run.arena, arguments, &run.options);
    if (error.len)
        succeeded(&run, str_format(&run.arena, "%.*s; see --help", STR_ARG(error)));
    else
        status = obey(&run);
    if (any_error(&run))
        status = STATUS_ERROR;
    if (run.inventory)
        inventory_free(run.inventory);
    if (run.settings)
        settings_close(run.settings);
    arena_free(&run.arena);
    return status;
}
