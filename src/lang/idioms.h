// How each language writes the few statements that a suggested fix is made of.
#ifndef LANG_IDIOMS_H
#define LANG_IDIOMS_H

#include "lang/language.h"

// One line each. `@c` stands for the counter, `@n` for a number, and `@w` for the name of the work.
typedef struct {
    const char *declare;      // the counter, at 0
    const char *declare_once; // likewise, in code that is rerun; NULL if the language has none
    const char *step;
    const char *give_up;                 // once the counter reaches the number
    const char *wait;                    // longer each time, once the counter is past the number
    const char *async_word, *async_wait; // in a function that is marked with that word; or NULL
    const char *parameter, *argument;    // the counter of a recursion, and its next value
    bool has_defaults;                   // other callers need not pass the counter
    bool names_arguments;                // `argument` does not depend on its position
} Idioms;

const Idioms *language_idioms(const Language *language);

#endif
