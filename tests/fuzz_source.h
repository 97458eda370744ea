// What the fuzz target of each language does: the lexer, with the whole analysis behind it.
#ifndef TESTS_FUZZ_SOURCE_H
#define TESTS_FUZZ_SOURCE_H

#include "analysis.h"
#include "fuzz.h"
#include "outline_check.h"

static inline void fuzz_source(const char *extension, Str source) {
    static Analyst analyst;
    if (!analyst.patterns)
        analyst = analyst_new();
    const FileType *type = file_type_named(str_of(extension));
    char *padded = padded_copy(source);
    Arena arena = {0};
    require(!outline_fault(&arena, type, (Str){padded, source.len}));
    require(findings_are_sane(&arena, analyse(&arena, analyst, type, source), source));
    arena_free(&arena);
    free(padded);
}

#endif
