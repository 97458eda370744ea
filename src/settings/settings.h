// The settings of a folder: the defaults, then each settings file down to it, then the flags.
#ifndef SETTINGS_SETTINGS_H
#define SETTINGS_SETTINGS_H

#include "settings/choices.h"
#include "settings/glob.h"
#include "settings/pattern_set.h"

#define SETTINGS_FILE_NAME ".retrystorm.ini"

typedef struct Extension Extension;
typedef struct Settings Settings;

// What `baseline = FILE` says. The paths end in a NUL.
typedef struct {
    Str path, shown; // for opening it, and for messages
    Str folder;      // that it holds for: absolute, with a final slash; empty for everywhere
} BaselineSetting;

struct Settings {
    Choices choices;
    const Globs *excludes;
    const Globs *skips[SKIP_KIND_COUNT];
    const Extension *extensions;
    const PatternSet *patterns;
    const BaselineSetting *baseline; // or NULL
};

typedef struct {
    Choices choices;
    const char *config; // a file to read in place of those found, or NULL
    bool no_config;     // read none of those found
    StrList pattern_files;
    SieveUse sieve;
} SettingsFlags;

// Owns every Settings. Any thread may use it. Its errors are "file[:line]: cause".
typedef struct SettingsStore SettingsStore;

// `flags` must outlive the store. On failure returns NULL, with the error in `arena`.
SettingsStore *settings_open(Arena *arena, const SettingsFlags *flags, Str *error);
void settings_close(SettingsStore *store);

// Those of a repository with no settings file.
const Settings *settings_base(const SettingsStore *store);

// `outer`, with the settings file of `folder` added unless the flags forbid it. `folder` is its
// absolute path and `shown` its path for messages, each ready for a name to be appended. NULL on
// failure.
const Settings *settings_of_folder(SettingsStore *store, const Settings *outer, Str folder,
                                   Str shown, Str *error);

// All the patterns of several sets; where names clash, the later set wins.
const Patterns *settings_join_patterns(SettingsStore *store, PatternSets sets);

// By extension, the settings' own first. NULL if it is no source file.
const FileType *settings_file_type(const Settings *settings, Str name);

#endif
