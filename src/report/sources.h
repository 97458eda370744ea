// The few files that a report needs to see again, each read at most once.
#ifndef REPORT_SOURCES_H
#define REPORT_SOURCES_H

#include "base/lines.h"
#include "base/table.h"
#include "walk/inventory.h"

// Start from `(Sources){.arena = arena, .inventory = inventory}`.
typedef struct {
    Arena *arena;
    Inventory *inventory;
    Table by_path;
} Sources;

typedef struct {
    Lines lines; // of an empty text if the file can no longer be read
    uint32_t line_count;
    bool has_lone_cr; // so git numbers its lines otherwise
} Source;

const Source *source_of(Sources *sources, const SourceFile *file);

#endif
