// Each format, on a finding whose every text is hostile.
#include "report/formats.h"
#include "check.h"

static Arena arena;

static const Repository repository = {.root = {"/r", 2}};
static SourceFile file = {.repository = &repository};
static Finding finding;

static void make_finding(void) {
    file.path = STR("./a,b:\"%\n\xff.py");
    file.relative = str_from(file.path, 2);
    finding = (Finding){
        .severity = SEVERITY_INFO,
        .at = {&file, 2, 12, 0},
        .message = STR("m[0]{1} 5%\n::error::\x1b"),
        .construct = {&file, 1, 1, 0},
        .sdk = STR("SDK"),
        .cap = CAP_COUNT,
        .attempts = 3,
        .wait = WAIT_FIXED,
    };
    PUSH(&arena, &finding.chain, (Note){finding.at, STR("ask")});
    PUSH(&arena, &finding.explanation, (Note){finding.construct, STR("why\r")});
}

// `count` copies of the finding, at most two.
static Str printed(Format *format, ReportOptions options, size_t count) {
    Source source = {.lines = lines_index(&arena, STR("loop\x1b\n'😀é' + a.ask()\n\n")),
                     .line_count = 3};
    Sources sources = {.arena = &arena};
    *table_slot(&arena, &sources.by_path, file.path) = &source;
    ReportItem item = {.rule = rule_of(RULE_STORM),
                       .severity = finding.severity,
                       .at = finding.at,
                       .message = finding.message,
                       .finding = &finding,
                       .fingerprint = 0xf1};
    Root root = {.folder = repository.root};
    Printer printer = {&arena, {.arena = &arena}, &options, &root, &sources};
    format(&printer, (ReportItems){.items = (ReportItem[]){item, item}, .len = count});
    return buffer_str(&printer.out);
}

#define TEXT_PATH "./a,b:\"%\\x0a\\xff.py"
#define TEXT_LINE TEXT_PATH ":2:12: info: m[0]{1} 5%\\x0a::error::\\x1b [retry-storm]\n"
#define JSON_NAME "a,b:\\\"%\\u000a\\ufffd.py"
#define JSON_PATH "{\"path\":\"./" JSON_NAME "\","
#define JSON_MESSAGE "\"m[0]{1} 5%\\u000a::error::\\u001b\""

static void test_text(void) {
    CHECK_TEXT(printed(print_text, (ReportOptions){0}, 1), TEXT_LINE);
    CHECK_TEXT(printed(print_text, (ReportOptions){.explain = true}, 1),
               TEXT_LINE TEXT_PATH ":1:1: note: why\\x0d\n");
    ReportOptions context = {.show_source = true, .before = 9, .after = UINT32_MAX};
    CHECK_TEXT(printed(print_text, context, 1), TEXT_LINE "     1 | loop\\x1b\n"
                                                          ">    2 | '😀é' + a.ask()\n"
                                                          "     3 |\n");
    CHECK_TEXT(printed(print_text, (ReportOptions){.listing = LIST_FILES}, 2), TEXT_PATH "\n");
    CHECK_TEXT(printed(print_text, (ReportOptions){.listing = LIST_COUNTS}, 2), TEXT_PATH ":2\n");
    CHECK_TEXT(printed(print_text, (ReportOptions){.listing = LIST_FILES, .color = true}, 1),
               "\x1b[35m" TEXT_PATH "\x1b[0m\n");
    CHECK(str_eq(printed(print_text, (ReportOptions){.listing = LIST_FILES, .null = true}, 1),
                 STR("./a,b:\"%\n\xff.py\0")));
}

static void test_json(void) {
    CHECK_TEXT(printed(print_json, (ReportOptions){0}, 1), JSON_PATH
               "\"line\":2,\"column\":12,\"cell\":null,\"severity\":\"info\","
               "\"rule\":\"retry-storm\",\"message\":" JSON_MESSAGE ",\"construct\":" JSON_PATH
               "\"line\":1,\"column\":1,\"cell\":null,\"kind\":\"loop\"},\"sdk\":\"SDK\","
               "\"cap\":\"count\",\"attempts\":3,\"wait\":\"fixed\",\"worst_case\":null,"
               "\"worst_case_at_least\":null,"
               "\"chain\":[" JSON_PATH "\"line\":2,\"column\":12,\"cell\":null,\"name\":\"ask\"}],"
               "\"notes\":[" JSON_PATH "\"line\":1,\"column\":1,\"cell\":null,"
               "\"message\":\"why\\u000d\"}],\"fingerprint\":\"00000000000000f1\",\"suppression\":"
               "null}\n");
}

static void test_review_tools(void) {
    CHECK_TEXT(printed(print_github, (ReportOptions){0}, 1),
               "::notice file=a%2Cb%3A\"%25%0A\\xff.py,line=2,col=12,title=retry-storm::"
               "m[0]{1} 5%25%0A::error::\\x1b\n");
    CHECK_TEXT(printed(print_gitlab, (ReportOptions){0}, 1),
               "[\n{\"description\":" JSON_MESSAGE ",\"check_name\":\"retry-storm\","
               "\"fingerprint\":\"00000000000000f1\",\"severity\":\"minor\","
               "\"location\":{\"path\":\"" JSON_NAME "\",\"lines\":{\"begin\":2}}}\n]\n");
    CHECK_TEXT(printed(print_gitlab, (ReportOptions){0}, 0), "[]\n");
}

static void test_sarif(void) {
    Str sarif = printed(print_sarif, (ReportOptions){0}, 2);
    CHECK(str_contains(sarif, STR("\"uri\":\"a%2Cb%3A%22%25%0A%FF.py\"")));
    CHECK(str_contains(sarif, STR("\"ruleIndex\":0,\"level\":\"note\"")));
    CHECK(str_contains(sarif, STR("\"text\":\"m\\\\[0\\\\]{{1}} 5%\\u000a")));
    // Eleven bytes stand before the call, and they are eight UTF-16 units.
    CHECK(str_contains(sarif, STR("\"startColumn\":9,\"endLine\":2,\"endColumn\":14}")));
    CHECK(!str_contains(sarif, STR("\"startColumn\":12")));
    CHECK(str_contains(sarif, STR("\"message\":{\"text\":\"calls ask\"}")));
    CHECK(str_ends(printed(print_sarif, (ReportOptions){0}, 0), STR("\"results\":[\n]}]}\n")));
}

static void test_path_like_a_command(void) {
    file.path = STR("::error::x.py");
    CHECK_TEXT(printed(print_text, (ReportOptions){.listing = LIST_FILES}, 1), "./::error::x.py\n");
}

int main(void) {
    make_finding();
    test_text();
    test_json();
    test_review_tools();
    test_sarif();
    test_path_like_a_command();
    arena_free(&arena);
    return check_report();
}
