// The files of one language family in one repository. No call is followed out of them.
#ifndef SCAN_FAMILY_H
#define SCAN_FAMILY_H

#include "program/dependencies.h"
#include "walk/inventory.h"

typedef struct {
    const Repository *repository;
    LanguageId id;
    SourceFiles files; // sorted by path
    size_t bytes;
    bool reported, names_a_model; // some file is, and does
} Family;

Family family_of(Arena *arena, const Repository *repository, LanguageId id);

// Reads the family's manifests.
const Modules *family_modules(Arena *arena, Inventory *inventory, const Family *family);

#endif
