// The summaries of one repository, indexed by name. Once built, any thread may read it.
#ifndef PROGRAM_PROGRAM_H
#define PROGRAM_PROGRAM_H

#include "base/map.h"
#include "base/table.h"
#include "facts/summary.h"
#include "modules/modules.h"

typedef VEC(const Summary *) Summaries;
typedef VEC(const Symbol *) SymbolList;

typedef struct {
    Summaries summaries; // sorted by path
    const Patterns *patterns;
    const Modules *modules; // NULL when the program is one file on its own
    Map by_source;          // Summary
    // Each of these holds a SymbolList, in the order of `summaries`.
    Table definitions; // classes, methods and top-level names
    Table heirs;       // classes, by the last name of each base
    Table providers;   // annotated functions, by the type that they return
} Program;

Program *program_build(Arena *arena, Summaries summaries, const Patterns *patterns,
                       const Modules *modules);

// NULL if the file was not summarised.
const Summary *program_summary(const Program *program, const SourceFile *file);
SymbolList program_list(const Table *index, Str name);

// The summarised files that `module` names when `from` imports it.
Summaries program_imported(Arena *arena, const Program *program, const Summary *from, Str module);

// `from module import name` may name a module too.
static inline Str submodule_of(Arena *arena, Str module, Str name) {
    return CONCAT(arena, module, str_ends(module, STR(".")) ? STR("") : STR("."), name);
}

// One thread's means to ask about a program. Answers live in `arena`.
typedef struct {
    const Program *program;
    Arena *arena;
    Matcher *matcher;
    Map *memo; // answers to each Question; to be emptied with the arena
} Inquiry;

static inline bool found_in(const Inquiry *inquiry, const Regex *regex, Str text) {
    return regex_find(inquiry->matcher, regex, text, NULL);
}

// What may be worked out once about a symbol.
typedef enum {
    QUESTION_MEANINGS,
    QUESTION_PARTS,
    QUESTION_SENDS,
    QUESTION_WAITS,
    QUESTION_ASKS_PERSON,
    QUESTION_NEVER_RETURNS,
    QUESTION_TESTS_LIMIT,
    QUESTION_TESTS_ATTEMPT,
    QUESTION_RETRIES,
} Question;

// The answer kept so far, or NULL; and the same, with zeroed room in place of NULL.
void *inquiry_recall(const Inquiry *inquiry, const Symbol *symbol, Question question);
void *inquiry_remember(const Inquiry *inquiry, const Symbol *symbol, Question question,
                       size_t size);

// Whether the evidence patterns of the scope's language find anything in the words of `text`.
bool speaks_of(const Inquiry *inquiry, const Symbol *scope, Evidence evidence, Str text);

#endif
