// Taking the inventory, and what the command line wants to know of it.
#ifndef WALK_WALK_H
#define WALK_WALK_H

#include "settings/settings.h"
#include "walk/inventory.h"

#include <stdatomic.h>

// Shows one line on standard error. It holds users' bytes, and may come from any thread.
typedef void Complaint(void *context, Str message);

typedef struct {
    StrList paths;          // each ends in a NUL; `-` is standard input
    const char *stdin_name; // or NULL
    StrList include, exclude, exclude_dir;
    uint32_t languages; // a bit for each LanguageId; 0 for all
    unsigned threads;
    bool context; // take in the rest of each repository
    bool follow, no_ignore, force_exclude;
    bool find_directives; // set SourceFile.has_directives
    bool probe_skipped;   // read all that is skipped for its kind, for SKIP_NAMES_MODEL
    Complaint *complain;
    void *complaint_context;
    atomic_size_t *files_read; // counts up, for a display of progress
} WalkOptions;

// Something under a named path that was not scanned. A folder is not looked into.
typedef struct {
    Str path; // as printed; a folder's ends in a slash
    SkipReason reason;
} Skip;

typedef VEC(Skip) Skips;

// Both arguments must outlive the result. Errors go to `complain`, and are counted.
Inventory *inventory_take(SettingsStore *settings, const WalkOptions *options);
void inventory_free(Inventory *inventory);

// These two are for when no other thread uses the inventory. Skips are sorted by path.
size_t inventory_errors(const Inventory *inventory);
Skips inventory_skips(Inventory *inventory);

#endif
