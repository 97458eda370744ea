// Building a Patterns: create it, add to it from one thread, finish it, then share it.
//
// Each way to add returns "file:line: cause", or nothing if all went well; the text lives as long
// as the Patterns. After an error it is fit only to be freed. No argument is borrowed.
#ifndef PATTERNS_LOAD_H
#define PATTERNS_LOAD_H

#include "patterns/ini.h"
#include "patterns/patterns.h"

Patterns *patterns_new(void);
void patterns_free(Patterns *patterns);

// The files of patterns/, which are compiled in. Add them before any of a user's.
Str patterns_add_built_ins(Patterns *patterns);

// A user's pattern file. A section replaces an earlier one of the same kind and name.
Str patterns_add_text(Patterns *patterns, Str path, Str text);

// For a settings file, which may hold pattern sections beside its own.
bool is_pattern_section(const IniSection *section);
Str patterns_add_section(Patterns *patterns, Str path, const IniSection *section);

// Nothing may be added after it, and nothing of patterns.h asked before it.
void patterns_finish(Patterns *patterns);

// The word that opens a section's header: "call".
const char *section_kind_name(SectionKind kind);

// A line of --list-patterns, without its ending: kind, name, languages, `file:line` and title,
// divided by tabs. It may hold any other bytes of a user's file.
Str section_describe(Arena *arena, const Section *section);

// The section as INI text that loads as the same pattern. The lines have no endings.
StrList section_lines(Arena *arena, const Section *section);

#endif
