#include "cli/options.h"
#include "check.h"

static Arena arena;
static Options options;

static Str parse(const char *line) {
    VEC(char *) arguments = {0};
    for (Str rest = str_of(line); rest.len;)
        PUSH(&arena, &arguments, (char *)str_copy(&arena, str_cut(&rest, ' ')).ptr);
    PUSH(&arena, &arguments, NULL);
    return options_parse(&arena, arguments.items, &options);
}

static bool parses(const char *line) {
    return !parse(line).len;
}

static void test_forms(void) {
    CHECK(parses("") && str_eq(options.walk.paths.items[0], STR(".")));
    CHECK(parses("-lZj3") && options.report.listing == LIST_FILES && options.report.null &&
          options.walk.threads == 3);
    CHECK(parses("a -j 2 b --threads=4") && options.walk.paths.len == 2 &&
          options.walk.threads == 4);
    CHECK(parses("-- -q --all") && options.walk.paths.len == 2 && !options.quiet);
    CHECK(parses("--exclude -x --exclude=y") && options.walk.exclude.len == 2);
    CHECK(parses("-A1 -C3") && options.report.after == 1 && options.report.before == 3);
    CHECK(parses("-C0") && options.report.show_source);
    CHECK(parses("--color src") && options.color == COLOR_AUTO &&
          str_eq(options.walk.paths.items[0], STR("src")));
    CHECK(parses("--color never") && options.color == COLOR_NEVER);
    CHECK(parses("-t py,go") &&
          options.walk.languages == (1 << LANGUAGE_PYTHON | 1 << LANGUAGE_GO));
    CHECK(parses("--stdin-filename=a.py") && str_eq(options.walk.paths.items[0], STR("-")));
    CHECK(parses("--evidence=file") && !options.walk.context);
}

static void test_refusals(void) {
    CHECK_TEXT(parse("--expl"), "unknown option '--expl'");
    CHECK_TEXT(parse("-lx"), "unknown option '-x'");
    CHECK_TEXT(parse("--all=yes"), "--all takes no value");
    CHECK_TEXT(parse("-o"), "-o needs a value");
    CHECK_TEXT(parse("--baseline="), "--baseline needs a value");
    CHECK_TEXT(parse("-j -1"), "-j: '-1' is not a number");
    CHECK_TEXT(parse("--fail-on=error"), "--fail-on: 'error' is not warning, info or never");
    CHECK(parses("--prune-baseline") && !parses("--prune-baseline --no-baseline"));
    CHECK(!parses("-t cobol") && !parses("--enable=retry-storm,other"));
    CHECK(!parses("- --diff -") && !parses("--files-from - --diff -"));
    CHECK(!parses("--stdin-filename=a.py b.py") && !parses("-l --format=json"));
    CHECK(!parses("--write-baseline=a --diff=b") && !parses("--files --list-calls"));
}

// The words in the table must stand for the enums that other modules define.
static void test_words(void) {
    const Choices *choices = &options.settings.choices;
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        CHECK(parses(str_format(&arena, "--enable=%s", rule_of(rule)->id).ptr) &&
              choices->rules_on == 1U << rule);
    }
    CHECK(parses("--enable=all") && choices->rules_on == (1U << RULE_COUNT) - 1);
    for (SkipReason kind = 0; kind < SKIP_KIND_COUNT; kind++) {
        CHECK(parses(str_format(&arena, "--no-skip=%s", skip_reason_name(kind)).ptr) &&
              choices->unskipped == 1U << kind);
    }
    CHECK(parses("-t all") && options.walk.languages == (1U << LANGUAGE_COUNT) - 1);
    CHECK(parses("--format=sarif") && options.report.format == FORMAT_SARIF);
    CHECK(parses("--format=gitlab") && options.report.format == FORMAT_GITLAB);
}

static void test_table(void) {
    OptionTable table = option_table();
    unsigned clashes = 0, unquotable = 0;
    EACH (option, table) {
        unquotable += strpbrk(option->help, "'[]:") != NULL;
        for (const Option *other = table.items; other < option; other++) {
            clashes += strcmp(other->name, option->name) == 0 || other->field == option->field ||
                       (option->letter && other->letter == option->letter);
        }
    }
    CHECK(clashes == 0);
    CHECK(unquotable == 0);
}

int main(void) {
    test_forms();
    test_refusals();
    test_words();
    test_table();
    arena_free(&arena);
    return check_report();
}
