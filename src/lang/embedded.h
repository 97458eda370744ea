// Code that is stored inside a file of another format.
#ifndef LANG_EMBEDDED_H
#define LANG_EMBEDDED_H

#include "lang/language.h"

// The code cells of a notebook as one padded text; none if its kernel is not for `language`.
// Fills `excerpts` or `error` of `lexed`.
Str notebook_code(Arena *arena, LanguageId language, Str file, Lexed *lexed);

// A padded copy of a component in which all but its scripts is blank.
Str component_code(Arena *arena, Str file, bool *has_markup);

// `text`, or a padded copy in which the spaces beyond ASCII are plain ones.
Str with_plain_spaces(Arena *arena, Str text);

#endif
