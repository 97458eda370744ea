// What the files of the walk share. Nothing outside this folder includes it.
#ifndef WALK_WALKER_H
#define WALK_WALKER_H

#include "io/read.h"
#include "walk/targets.h"
#include "walk/walk.h"

#include <pthread.h>

// The patterns in force from one folder down.
typedef struct {
    Str folder;
    const PatternSet *set;
} PatternScope;

typedef struct Folder Folder;
typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_LINK, ENTRY_SPECIAL } EntryKind;

typedef struct {
    Str name; // ends in a NUL
    EntryKind kind;
    const Target *target; // or NULL
} Entry;

typedef VEC(Entry) Entries;

// An entry that is context, and has not been asked for.
typedef struct {
    Folder *folder;
    Entry entry;
    Str path; // relative to the repository
} PutOff;

typedef VEC(PutOff) PutOffs;

// A file or folder that was skipped, and that an import may yet lead to.
typedef struct {
    const Folder *folder; // that holds it
    Str path;             // relative to the repository
    SkipReason reason;
} Passed;

typedef VEC(Passed) PassedList;

// How much of a folder's context is taken in.
typedef enum { TAKING_NONE, TAKING_MANIFESTS, TAKING_ALL } Taking;

// A Repository, with what only the walk needs to know of it.
typedef struct {
    Repository repository; // first, so that a pointer to it is one to the whole
    Str path, shown;       // of its root, each ready for a name to be appended
    Project project;       // of the files under no manifest
    const Settings *settings;
    VEC(PatternScope) scopes;
    PutOffs put_off;
    PassedList passed;
    Table passed_by_path; // of the first `passed_indexed`
    size_t passed_indexed;
    Table imported; // the set of the paths that inventory_import has taken in
} Site;

struct Folder {
    const Folder *parent;
    const Target *target; // NULL unless something at or below it was named
    Str path, shown;      // absolute and as printed, each ready for a name to be appended
    Site *site;           // NULL above every repository
    const Project *project;
    const Workspace *workspace;
    const Settings *settings;
    const Globs *ignores;
    dev_t device; // with `inode`, known only when links are followed
    ino_t inode;
    unsigned depth;
    unsigned distance; // below the nearest folder that leads to something named
    Taking taking;
    uint32_t entered_kinds; // a bit for each kind of skipped folder that the scan was pointed into
    bool reported;
    bool imported;   // was skipped, and is visited for an import: no name or mark skips its files
    bool probed;     // is skipped, and is visited only to see which of its files name a model
    bool in_source;  // lies in its project's `app`, or in a subfolder of its `src`
    bool in_package; // its name is part of a JVM package, as `example` in `com/example`
};

// A folder to list, or some entries of a large one to visit.
typedef struct {
    Folder *folder;
    Entries entries;
} Job;

// One thread's part.
typedef struct {
    Inventory *inventory;
    Arena kept;    // until the inventory is freed
    Arena folders; // likewise, since the walk may be taken up again
    Arena listing; // until the job ends
    Arena scratch; // until the next entry
    // What has been found since the finds were last gathered.
    VEC(const SourceFile *) files;
    Skips skips;
    PutOffs put_off;
    PassedList passed;
} Walker;

struct Inventory {
    const WalkOptions *options;
    SettingsStore *settings;
    Globs include, exclude; // of the flags, for paths as printed
    Arena targets;
    Str stdin_text;
    const SourceFile *stdin_file;
    Walker *walkers;
    unsigned walker_count;
    uint32_t context_families; // a bit for each that is taken in

    pthread_mutex_t lock; // guards the rest
    Arena arena;
    Repositories repositories;
    Skips skips;
    Overruns overruns;
    Table complaints; // the paths complained of
    size_t errors;
    VEC(Job) jobs;
    size_t unfinished; // jobs waiting or in hand
    pthread_cond_t jobs_changed;
};

// walk.c
void gather_finds(Inventory *inventory);
int by_relative(const void *a, const void *b); // orders SourceFiles
void finish_repository(Inventory *inventory, Site *site);

// context.c
void put_off(Walker *walker, Folder *folder, Entry entry);
// Whether a survey lists the subfolder `name`.
bool survey_enters(const Folder *folder, Str name);

// imported.c: remembers something that is skipped.
void pass_by(Walker *walker, const Folder *folder, Str name, SkipReason reason);

// queue.c
void queue_add(Inventory *inventory, Job job);
void queue_run(Inventory *inventory, unsigned threads);

// folder.c
void run_job(Walker *walker, Job job);

// scope.c: works out the repository, project, settings and ignore rules of a folder from its
// entries. False if its settings are broken.
bool folder_enter(Walker *walker, Folder *folder, Entries entries);
bool is_module_manifest(Str name);

// select.c: why a file of `type`, or a folder if that is NULL, is not scanned; or SKIP_NONE.
SkipReason skip_by_name(Walker *walker, const Folder *folder, Str name, const FileType *type);
SkipReason skip_by_text(const Settings *settings, const FileType *type, Str text);
void select_start(Inventory *inventory);

// file.c: `descriptor` is that of the folder.
void visit_file(Walker *walker, const Folder *folder, int descriptor, const Entry *entry);
// Fills in what the text tells. The sketch lives in `arena`.
void sieve_file(Arena *arena, Arena *scratch, SourceFile *file, Str text);
void add_skip(Walker *walker, Str shown, SkipReason reason);

// inventory.c: says "path: cause", once for each path. With no cause, `path` is the whole message.
void complain(Inventory *inventory, Str path, Str cause, bool is_error);
void complain_of_errno(Inventory *inventory, Str path, int error);

#endif
