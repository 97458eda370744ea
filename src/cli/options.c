// From arguments to Options. A long flag is never abbreviated, so that adding one breaks no script.
#include "cli/options.h"

#include <stdlib.h>

typedef struct {
    Arena *arena;
    char **next; // the arguments not yet taken
    Options *options;
} Parser;

static Str read_number(Arena *arena, const char *value, unsigned *number) {
    if (!*value || value[strspn(value, "0123456789")])
        return str_format(arena, "'%s' is not a number", value);
    unsigned long long read = strtoull(value, NULL, 10);
    *number = read < NUMBER_UNSET ? (unsigned)read : NUMBER_UNSET - 1;
    return (Str){0};
}

static Str read_languages(Arena *arena, const Option *option, Str value, uint32_t *bits) {
    StrList names = ini_words(arena, value);
    EACH (name, names) {
        const Language *language = language_named(*name);
        Str cause = language ? (Str){0} : choose_many(arena, option->words, *name, bits);
        if (cause.len)
            return cause;
        if (language)
            *bits |= 1U << language->id;
    }
    return (Str){0};
}

// Returns what is wrong with `value`, or nothing.
static Str store(Parser *parser, const Option *option, const char *value) {
    void *field = (char *)parser->options + option->field;
    switch (option->takes) {
    case TAKES_NOTHING:
        *(bool *)field = true;
        break;
    case TAKES_NUMBER:
        return read_number(parser->arena, value, field);
    case TAKES_COUNT:
        return choose_count(parser->arena, str_of(value), field);
    case TAKES_PATH:
    case TAKES_NAME:
        *(const char **)field = value;
        break;
    case TAKES_PATHS:
    case TAKES_GLOBS:
        PUSH(parser->arena, (StrList *)field, str_of(value));
        break;
    case TAKES_WORD:
    case TAKES_MAYBE_WORD:
        return choose_one(parser->arena, option->words, str_of(value), field);
    case TAKES_WORDS:
        return choose_many(parser->arena, option->words, str_of(value), field);
    case TAKES_LANGUAGES:
        return read_languages(parser->arena, option, str_of(value), field);
    }
    return (Str){0};
}

// The next argument is an optional value only if it is one of the words.
static const char *take_value(Parser *parser, const Option *option) {
    unsigned index = 0;
    const char *next = *parser->next;
    if (option->takes == TAKES_MAYBE_WORD &&
        (!next || choose_one(parser->arena, option->words, str_of(next), &index).len))
        return str_copy(parser->arena, ini_words(parser->arena, str_of(option->words)).items[0])
            .ptr;
    parser->next += next != NULL;
    return next;
}

// `value` is what was attached to the flag, or NULL.
static Str apply(Parser *parser, const Option *option, Str flag, const char *value) {
    if (option->takes == TAKES_NOTHING && value)
        return str_format(parser->arena, "%.*s takes no value", STR_ARG(flag));
    if (option->takes != TAKES_NOTHING && !value)
        value = take_value(parser, option);
    if (option->takes != TAKES_NOTHING && (!value || !*value))
        return str_format(parser->arena, "%.*s needs a value", STR_ARG(flag));
    Str cause = store(parser, option, value);
    return cause.len ? str_format(parser->arena, "%.*s: %s", STR_ARG(flag), cause.ptr) : cause;
}

static Str unknown(Parser *parser, Str flag) {
    return str_format(parser->arena, "unknown option '%.*s'", STR_ARG(flag));
}

static Str take_long(Parser *parser, const char *argument) {
    const char *equals = strchr(argument, '=');
    Str flag = {argument, strcspn(argument, "=")};
    OptionTable table = option_table();
    EACH (option, table) {
        if (str_eq(str_from(flag, 2), str_of(option->name)))
            return apply(parser, option, flag, equals ? equals + 1 : NULL);
    }
    return unknown(parser, flag);
}

static const Option *option_of_letter(char letter) {
    OptionTable table = option_table();
    EACH (option, table) {
        if (option->letter == letter)
            return option;
    }
    return NULL;
}

// `-lq`, `-C3`, `-lC 3`
static Str take_letters(Parser *parser, const char *letters) {
    for (; *letters; letters++) {
        Str flag = str_format(parser->arena, "-%c", *letters);
        const Option *option = option_of_letter(*letters);
        if (!option)
            return unknown(parser, flag);
        if (option->takes != TAKES_NOTHING)
            return apply(parser, option, flag, letters[1] ? letters + 1 : NULL);
        store(parser, option, NULL);
    }
    return (Str){0};
}

static Str take_arguments(Parser *parser) {
    bool only_paths = false;
    Str error = {0};
    while (*parser->next && !error.len) {
        const char *argument = *parser->next++;
        if (only_paths || argument[0] != '-' || !argument[1])
            PUSH(parser->arena, &parser->options->walk.paths, str_of(argument));
        else if (strcmp(argument, "--") == 0)
            only_paths = true;
        else if (argument[1] == '-')
            error = take_long(parser, argument);
        else
            error = take_letters(parser, argument + 1);
    }
    return error;
}

static bool is_dash(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static bool names_stdin(StrList paths) {
    EACH (path, paths) {
        if (is_dash(path->ptr))
            return true;
    }
    return false;
}

static const char *conflict(const Options *o) {
    const ReportOptions *report = &o->report;
    int lists = o->list_files + o->list_skipped + o->list_calls + o->list_patterns;
    if (lists && o->show_pattern)
        return "--show-pattern goes with no other list";
    lists += o->show_pattern != NULL;
    if (lists && o->why)
        return "--why goes with no list";
    lists += o->why != NULL;
    if (lists > 1)
        return "give only one of --files, --list-skipped, --list-calls and --list-patterns";
    bool summary = o->summary != SUMMARY_NONE;
    if ((o->list_calls || summary) && report->format > FORMAT_JSON)
        return "--list-calls and --summary go only with --format=text or json";
    if (summary && (lists || report->list_suppressed || o->files_with_findings || o->count))
        return "--summary goes with no list, nor with -l or -c";
    if (lists && ((report->format != FORMAT_TEXT && !o->list_calls) || o->write_baseline ||
                  o->prune_baseline))
        return "a list writes no baseline, and only --list-calls takes a format";
    if (lists && !o->list_calls && !o->why && report->output)
        return "this list goes to standard output; redirect it in place of -o";
    if ((o->files_with_findings || o->count) && report->format != FORMAT_TEXT)
        return "-l and -c go only with --format=text";
    if (o->write_baseline && (report->baseline || report->diff))
        return "--write-baseline goes with neither --baseline nor --diff";
    if (o->prune_baseline && o->write_baseline)
        return "give only one of --prune-baseline and --write-baseline";
    if (report->no_baseline && (report->baseline || o->prune_baseline))
        return "--no-baseline goes with neither --baseline nor --prune-baseline";
    if (report->list_suppressed &&
        (lists || report->diff || report->unused_ignores || report->format > FORMAT_JSON))
        return "--list-suppressed is text or JSON, and goes with no other list, diff or "
               "--unused-ignores";
    if (report->only_changed && (lists || o->write_baseline || names_stdin(o->walk.paths)))
        return "--changed goes with no list, --write-baseline or '-'";
    if (o->settings.config && o->settings.no_config)
        return "give only one of --config and --no-config";
    if (names_stdin(o->walk.paths) + is_dash(o->files_from) + is_dash(report->diff) > 1)
        return "standard input can serve only one of '-', --files-from and --diff";
    if (o->walk.stdin_name && !names_stdin(o->walk.paths))
        return "--stdin-filename needs '-' among the paths";
    if (o->walk.stdin_name && !str_after_last(str_of(o->walk.stdin_name), '/').len)
        return "--stdin-filename needs the path of a file";
    return NULL;
}

// `PATH:LINE`, which may be followed by a column, as a finding prints it.
static Str take_question(Arena *arena, Options *o) {
    Str path = str_of(o->why);
    unsigned number = 0;
    for (int i = 0; i < 2 && str_before_last(path, ':').len; i++) {
        if (read_number(arena, str_copy(arena, str_after_last(path, ':')).ptr, &number).len)
            break;
        o->why_line = number;
        path = str_before_last(path, ':');
    }
    if (!o->why_line)
        return str_format(arena, "--why: '%s' is not PATH:LINE, with a line from 1", o->why);
    if (o->walk.paths.len || o->files_from)
        return STR("--why names its own file, and goes with no other path");
    PUSH(arena, &o->walk.paths, str_copy(arena, path));
    return (Str){0};
}

static unsigned context_lines(unsigned own, unsigned around) {
    if (own != NUMBER_UNSET)
        return own;
    return around != NUMBER_UNSET ? around : 0;
}

static void derive_report(Options *o) {
    ReportOptions *report = &o->report;
    report->show_source =
        o->before != NUMBER_UNSET || o->after != NUMBER_UNSET || o->around != NUMBER_UNSET;
    report->before = context_lines(o->before, o->around);
    report->after = context_lines(o->after, o->around);
    if (o->quiet)
        report->listing = LIST_NOTHING;
    else if (o->files_with_findings)
        report->listing = LIST_FILES;
    else if (o->count)
        report->listing = LIST_COUNTS;
    if (o->summary != SUMMARY_NONE)
        report->summary = o->summary == SUMMARY_OWNER ? GROUP_BY_OWNER : GROUP_BY_PROJECT;
    if (o->prune_baseline)
        report->baseline_use = BASELINE_PRUNE;
    if (o->write_baseline) {
        report->baseline = o->write_baseline;
        report->baseline_use = BASELINE_WRITE;
    }
}

static void derive_walk(Options *o) {
    bool analyses = !o->list_files && !o->list_skipped;
    o->walk.context = analyses && !o->no_context && o->evidence != EVIDENCE_FROM_FILE;
    o->walk.probe_skipped = o->list_skipped;
    o->walk.find_directives = o->report.unused_ignores;
    o->settings.choices.unskipped |= (uint32_t)o->hidden << SKIP_HIDDEN;
}

Str options_parse(Arena *arena, char **arguments, Options *options) {
    *options = (Options){
        .settings.choices = NO_CHOICES,
        .report.version = RETRYSTORM_VERSION,
        .before = NUMBER_UNSET,
        .after = NUMBER_UNSET,
        .around = NUMBER_UNSET,
        .completions = SHELL_NONE,
        .summary = SUMMARY_NONE,
    };
    Str error = take_arguments(&(Parser){arena, arguments, options});
    if (!error.len && options->why)
        error = take_question(arena, options);
    if (error.len)
        return error;
    if (!options->walk.paths.len && !options->files_from && !options->report.only_changed)
        PUSH(arena, &options->walk.paths, options->walk.stdin_name ? STR("-") : STR("."));
    const char *cause = conflict(options);
    if (cause)
        return str_of(cause);
    options->list_patterns |= options->show_pattern != NULL;
    derive_report(options);
    derive_walk(options);
    return (Str){0};
}
