// The first pass: every source file under the named paths; and on request, as context, others of
// their repositories.
#ifndef WALK_INVENTORY_H
#define WALK_INVENTORY_H

#include "base/table.h"
#include "walk/source.h"

typedef struct Inventory Inventory;
typedef VEC(Repository *) Repositories;

// Sorted by root.
Repositories inventory_repositories(const Inventory *inventory);

// A file's text in `arena`: UTF-8 without a BOM, followed by TEXT_PADDING zero bytes. A failure is
// reported here, and is an error. Any thread may call this.
bool inventory_read(Inventory *inventory, const SourceFile *file, Arena *arena, Str *text);

// Names on standard error, once, a file that is passed over for being past a limit, or one that
// could not be understood, which is an error. Any thread may call these.
void inventory_past_limit(Inventory *inventory, const SourceFile *file, Str cause);
void inventory_fail(Inventory *inventory, const SourceFile *file, Str cause);

typedef struct {
    const SourceFile *file;
    Str cause;
} Overrun;

typedef VEC(Overrun) Overruns;

// The reported files that inventory_past_limit has named, in no set order. For when no other thread
// uses the inventory.
Overruns inventory_overruns(const Inventory *inventory);

// The next three are for one thread at a time. `families` has a bit for each language family whose
// files are wanted, and is the same in every call for one repository.

// The files and folders that are context and have not been taken in, relative to the repository.
StrList inventory_untaken(Arena *arena, const Repository *repository);
// Takes in what lies at or under the paths in a set. Returns whether anything did.
bool inventory_take_in(Inventory *inventory, Repository *repository, const Table *paths,
                       uint32_t families);
// Lists the folders near the named paths, down to the top of each workspace, and takes in only the
// manifests there.
void inventory_survey(Inventory *inventory, Repository *repository, uint32_t families);

// The files and folders that were skipped and may be imported, relative to the repository.
StrList inventory_passed_by(Arena *arena, const Repository *repository);
// Reads a file at or under one of those, or the files of a folder if `path` ends in a slash. False
// if there is no such thing. `by_product` tells whether the importer is itself reported.
bool inventory_import(Inventory *inventory, Repository *repository, Str path, bool by_product);
// Adds what that has read to the repository, and returns it.
SourceFiles inventory_settle_imports(Inventory *inventory, Arena *arena, Repository *repository);

// As inventory_read, for a manifest that another one names. It need not exist.
bool inventory_read_if_any(Inventory *inventory, const SourceFile *file, Arena *arena, Str *text);

// Whether a file was named on standard error. For when no other thread uses the inventory.
bool inventory_complained_of(const Inventory *inventory, const SourceFile *file);

// Adds a file to a lone repository as context, if it exists; `relative` may begin with `../`.
// Returns NULL if it does not, is there already, or context is off. `repository->files` stays
// sorted, so its items move. For one thread at a time.
const SourceFile *inventory_adopt(Inventory *inventory, Repository *repository, Str relative);

#endif
