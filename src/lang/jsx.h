// JSX, for the JavaScript lexer.
#ifndef LANG_JSX_H
#define LANG_JSX_H

#include "lang/lexer.h"

// At a `<` where an operand may start: whether it opens an element and not type parameters.
bool jsx_starts(const Lexer *lexer);
// Takes an element as a string: pieces of markup with its holes between.
void lex_jsx(Lexer *lexer);

#endif
