#include "report/baseline.h"
#include "check.h"
#include "report/fingerprint.h"

static Arena arena;

#define HEADER "retrystorm-baseline 1\n"
#define FIRST "a%20b.py retry-storm warning 00000000000000ab"
#define SECOND "b.py retry-storm info 0123456789abcdef"

static Str fault_of(const char *text) {
    return baseline_parse(&arena, &(Baseline){0}, STR("f"), str_of(text));
}

static void test_line(void) {
    ReportItem item = {.rule = rule_of(RULE_STORM), .severity = SEVERITY_WARNING, .content = 0xab};
    CHECK_TEXT(baseline_line(&arena, STR("a b.py"), &item), FIRST);
    // Published test vectors of FNV-1a: fingerprints must never drift.
    CHECK(str_stable_hash(STR("")) == 0xcbf29ce484222325U);
    CHECK(str_stable_hash(STR("foobar")) == 0x85944171f73967e8U);
}

static void test_copies(void) {
    Baseline baseline = {0};
    Str as_saved_on_windows =
        STR("retrystorm-baseline 1\r\n" SECOND "\r\n\r\n" FIRST "\r\n" SECOND "\r\n" FIRST);
    CHECK_TEXT(baseline_parse(&arena, &baseline, STR("f"), as_saved_on_windows), "");
    CHECK_TEXT(baseline_text(&arena, &baseline),
               HEADER FIRST "\n" FIRST "\n" SECOND "\n" SECOND "\n");

    CHECK(baseline_claim(&baseline, STR(SECOND)));
    CHECK(baseline_claim(&baseline, STR(SECOND)));
    CHECK(!baseline_claim(&baseline, STR(SECOND)));
    CHECK(baseline_claim(&baseline, STR(FIRST)));
    CHECK(baseline_drop_unclaimed(&arena, &baseline, STR("b.py")) == 0);
    CHECK(baseline_drop_unclaimed(&arena, &baseline, STR("a b.py")) == 1);
    CHECK_TEXT(baseline_text(&arena, &baseline), HEADER FIRST "\n" SECOND "\n" SECOND "\n");
}

static void test_faults(void) {
    CHECK_TEXT(fault_of(HEADER), "");
    CHECK_TEXT(fault_of(HEADER "a.py a-later-rule info 0123456789abcdef\n"), "");
    CHECK(str_starts(fault_of(""), STR("f:1: not a baseline")));
    CHECK(str_starts(fault_of(FIRST), STR("f:1: not a baseline")));
    CHECK(str_starts(fault_of("retrystorm-baseline 2\n"), STR("f:1: this release reads only")));
    CHECK_TEXT(fault_of(HEADER FIRST "\n<<<<<<< HEAD\n"), "f:3: unresolved merge conflict");
    CHECK(str_starts(fault_of(HEADER "\nb.py retry-storm info 0123"), STR("f:3: damaged entry")));
    CHECK(str_starts(fault_of(HEADER SECOND " more\n"), STR("f:2: damaged entry")));
    CHECK(str_starts(fault_of(HEADER "b.py retry-storm note 0123456789abcdef"), STR("f:2: dam")));
}

int main(void) {
    test_line();
    test_copies();
    test_faults();
    arena_free(&arena);
    return check_report();
}
