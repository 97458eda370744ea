// The lists that stand in for a report. With `null`, each path is unescaped and ends in NUL.
#ifndef CLI_LISTS_H
#define CLI_LISTS_H

#include "walk/walk.h"

#include <stdio.h>

void print_files(Arena *arena, FILE *out, Repositories repositories, bool null);
void print_skips(Arena *arena, FILE *out, Skips skips, bool null);

typedef VEC(const Section *) Sections;

// Each pattern of any repository, once. With no repository, those of `base`.
Sections loaded_sections(Arena *arena, Repositories repositories, const Patterns *base);
void print_sections(Arena *arena, FILE *out, Sections sections);
// Those called `name`, as INI text. Returns an error if there is none.
Str print_named(Arena *arena, FILE *out, Sections sections, const char *name);

#endif
