// A file's imports, found by their keywords without lexing it. It holds every import that the
// outline finds, and may hold more, such as one in a comment.
#ifndef SIEVE_SKETCH_H
#define SIEVE_SKETCH_H

#include "lang/language.h"

typedef enum {
    SKETCH_IMPORT,  // a module
    SKETCH_FORWARD, // a module whose names the file may pass on without spelling them
    SKETCH_NAME,    // a name taken from the module before it, which may be a module too
    SKETCH_PACKAGE, // the file's own, with dots
} SketchKind;

typedef struct {
    SketchKind kind;
    Str text;
} SketchItem;

// The items in packed form, in `arena`. `code` is padded as for a lexer. A MODULES_CRATE language
// names modules anywhere in its code, so its sketch has only an empty SKETCH_FORWARD, if any.
Str sketch_imports(Arena *arena, Arena *scratch, const Language *language, Str code);

// Takes the next item off `*sketch`.
bool sketch_next(Str *sketch, SketchItem *item);

// The package that the file declares first, or nothing.
Str sketch_package(Str sketch);

bool sketch_forwards(Str sketch);

#endif
