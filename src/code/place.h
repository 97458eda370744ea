// Places in the scanned files, and remarks about them.
#ifndef CODE_PLACE_H
#define CODE_PLACE_H

#include "walk/source.h"

typedef struct {
    const SourceFile *file;
    uint32_t line, column; // from 1; the column counts bytes
    uint32_t cell;         // from 1 in a notebook, else 0
} Place;

// Whole lines, both ends included.
typedef struct {
    const SourceFile *file;
    uint32_t first_line, last_line;
} Extent;

typedef struct {
    Place at;
    Str text;
} Note;

typedef VEC(Note) Notes;
typedef VEC(Extent) Extents;

#endif
