// The whole analysis of one file in memory, for property tests and fuzzers.
#ifndef TESTS_ANALYSIS_H
#define TESTS_ANALYSIS_H

#include "paid/spread.h"
#include "patterns/load.h"
#include "rules/findings.h"

#include <stdlib.h>

typedef struct {
    Patterns *patterns;
    Matcher *matcher;
} Analyst;

static inline Analyst analyst_new(void) {
    Analyst analyst = {patterns_new(), matcher_new()};
    if (patterns_add_built_ins(analyst.patterns).len)
        abort();
    patterns_finish(analyst.patterns);
    return analyst;
}

static inline void analyst_free(Analyst analyst) {
    matcher_free(analyst.matcher);
    patterns_free(analyst.patterns);
}

static inline bool read_from_memory(void *held, const SourceFile *file, Arena *arena, Str *text) {
    (void)file, (void)arena;
    *text = *(const Str *)held;
    return true;
}

// NULL if the text is not of the file's type, or is nested too deep.
static inline const Summary *summarize_text(Arena *arena, Analyst analyst, const SourceFile *file,
                                            Str text) {
    Arena scratch = {0};
    const Summary *summary = NULL;
    Lexed lexed = lex_file(&scratch, file->type, text);
    if (!lexed.error && !lexed.tokens.too_deep) {
        Outline outline = outline_build(&scratch, file->type, &lexed.tokens);
        if (!outline.too_deep)
            summary = summarize(arena, &scratch, analyst.matcher, file, &lexed, &outline);
    }
    arena_free(&scratch);
    return summary;
}

// Not in an arena, so that a sanitizer sees a read past the padding. The caller frees it.
static inline char *padded_copy(Str text) {
    char *padded = calloc(text.len + TEXT_PADDING, 1);
    if (!padded)
        out_of_memory();
    return text.len ? memcpy(padded, text.ptr, text.len) : padded;
}

// The findings of every rule, with the sound retries.
static inline Findings analyse(Arena *arena, Analyst analyst, const FileType *type, Str source) {
    char *padded = padded_copy(source);
    Str text = {padded, source.len};
    Repository *repository = NEW(arena, Repository);
    repository->patterns = analyst.patterns;
    SourceFile *file = NEW(arena, SourceFile);
    *file = (SourceFile){.path = STR("input"),
                         .relative = STR("input"),
                         .repository = repository,
                         .project = NEW(arena, Project),
                         .type = type,
                         .size = (uint32_t)text.len,
                         .reported = true,
                         .sieved = true};

    Findings findings = {0};
    const Summary *summary = summarize_text(arena, analyst, file, text);
    if (summary) {
        Map memo = {0};
        Inquiry inquiry = {
            program_build(arena, (Summaries){&summary, 1, 1}, analyst.patterns, NULL), arena,
            analyst.matcher, &memo};
        Payments payments = find_direct_payments(arena, &inquiry, summary);
        spread_payments(arena, &inquiry, &(ProjectGraph){0}, &payments);
        Judge judge = {.inquiry = inquiry, .read = read_from_memory, .reader_context = &text};
        Retries retries =
            payments.len ? judge_file(arena, &judge, summary, payments) : (Retries){0};
        Costs costs = weigh_retries(arena, retries);
        EACH (cost, costs)
            add_findings(arena, cost, &findings);
    }
    free(padded);
    return findings;
}

// Whether every finding has a message and points into the file.
static inline bool findings_are_sane(Arena *arena, Findings findings, Str source) {
    size_t lines = lines_index(arena, source).starts.len;
    EACH (finding, findings)
        if (!finding->message.len || !finding->at.column || !finding->at.line ||
            finding->at.line > lines || finding->construct.line > lines)
            return false;
    return true;
}

#endif
