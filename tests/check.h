// The harness of the C tests. Each file in tests/unit is a program that ends in `check_report()`.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include "base/str.h"

#include <stdio.h>

static unsigned checks_passed, checks_failed;

static inline bool check_at(const char *file, int line, bool holds, const char *what) {
    if (holds) {
        checks_passed++;
    } else {
        checks_failed++;
        printf("FAIL %s:%d: %s\n", file, line, what);
    }
    return holds;
}

static inline void check_text_at(const char *file, int line, Str got, const char *wanted) {
    if (!check_at(file, line, str_eq(got, str_of(wanted)), "texts differ"))
        printf("  wanted: %s\n     got: %.*s\n", wanted, STR_ARG(got));
}

#define CHECK(condition) check_at(__FILE__, __LINE__, condition, #condition)
#define CHECK_TEXT(got, wanted) check_text_at(__FILE__, __LINE__, got, wanted)

// Prints the line that tests/run adds up, and gives the exit status.
static inline int check_report(void) {
    printf("%u passed, %u failed\n", checks_passed, checks_failed);
    return checks_failed > 0;
}

#endif
