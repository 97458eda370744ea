// Reading settings files, and the pattern files that they and the flags name.
#include "base/table.h"
#include "io/read.h"
#include "settings/parse.h"

#include <pthread.h>

struct SettingsStore {
    pthread_mutex_t lock;
    Arena arena;
    const SettingsFlags *flags;
    PatternLoader loader;
    const Settings *base;
};

// A settings file that has been read.
typedef struct {
    Str shown; // its path for messages
    Str path;  // its path for opening what it names
    Contents contents;
    size_t base; // as in Globs
} SettingsFile;

static Str read_error(Arena *arena, Str path, Contents contents) {
    return str_format(arena, "%.*s: %s", STR_ARG(path), read_error_cause(contents.error));
}

// The path that `name` stands for in the file at `path`.
static Str beside(Arena *arena, Str path, Str name) {
    path.len = str_starts(name, STR("/")) ? 0 : path.len - str_after_last(path, '/').len;
    return str_format(arena, "%.*s%.*s", STR_ARG(path), STR_ARG(name));
}

static Str add_mention(Arena *arena, const SettingsFile *file, const PatternMention *mention,
                       PatternSources *sources) {
    if (mention->section) {
        PUSH(arena, sources, (PatternSource){.path = file->shown, .section = mention->section});
        return (Str){0};
    }
    Str shown = beside(arena, file->shown, mention->file->value);
    Contents contents = read_file(arena, beside(arena, file->path, mention->file->value));
    if (contents.error)
        return ini_error(arena, file->shown, mention->file->line, "%s",
                         read_error(arena, shown, contents).ptr);
    PUSH(arena, sources, (PatternSource){.path = shown, .text = contents.text});
    return (Str){0};
}

// Gives the settings a new set of patterns if they have none yet, or their file mentions any.
static Str load_patterns(SettingsStore *store, const SettingsFile *file, ParsedSettings *parsed) {
    const PatternSet *outer = parsed->settings.patterns;
    Str error = {0};
    if (outer && !parsed->patterns.len)
        return error;
    PatternSources sources = {0};
    for (size_t i = 0; outer && i < outer->sources.len; i++)
        PUSH(&store->arena, &sources, outer->sources.items[i]);
    for (size_t i = 0; i < parsed->patterns.len && !error.len; i++)
        error = add_mention(&store->arena, file, &parsed->patterns.items[i], &sources);
    if (!error.len)
        parsed->settings.patterns = pattern_set_load(&store->loader, sources, &error);
    return error;
}

static const BaselineSetting *baseline_setting(Arena *arena, const SettingsFile *file, Str name) {
    BaselineSetting *setting = NEW(arena, BaselineSetting);
    *setting = (BaselineSetting){beside(arena, file->path, name), beside(arena, file->shown, name),
                                 str_slice(file->path, 0, file->base)};
    return setting;
}

static const Settings *add_file(SettingsStore *store, const Settings *outer,
                                const SettingsFile *file, Str *error) {
    Arena *arena = &store->arena;
    if (file->contents.error) {
        *error = read_error(arena, file->shown, file->contents);
        return NULL;
    }
    ParsedSettings *parsed = NEW(arena, ParsedSettings);
    *parsed = settings_parse(arena, outer, file->shown, file->contents.text, file->base);
    choices_apply(&parsed->settings.choices, &store->flags->choices);
    if (parsed->baseline.len)
        parsed->settings.baseline = baseline_setting(arena, file, parsed->baseline);
    *error = parsed->error.len ? parsed->error : load_patterns(store, file, parsed);
    return error->len ? NULL : &parsed->settings;
}

static Str load_base(SettingsStore *store) {
    Arena *arena = &store->arena;
    StrList pattern_files = store->flags->pattern_files;
    EACH (path, pattern_files) {
        Contents contents = read_stream_at(arena, path->ptr);
        if (contents.error)
            return read_error(arena, *path, contents);
        PUSH(arena, &store->loader.from_flags,
             (PatternSource){.path = *path, .text = contents.text});
    }
    SettingsFile config = {0};
    if (store->flags->config) {
        config.shown = config.path = str_of(store->flags->config);
        config.contents = read_stream_at(arena, store->flags->config);
    }
    Settings defaults = settings_defaults(arena);
    Str error = {0};
    store->base = add_file(store, &defaults, &config, &error);
    return error;
}

SettingsStore *settings_open(Arena *arena, const SettingsFlags *flags, Str *error) {
    SettingsStore *store = NEW(arena, SettingsStore);
    pthread_mutex_init(&store->lock, NULL);
    store->flags = flags;
    store->loader = (PatternLoader){.arena = &store->arena, .sieve = flags->sieve};
    *error = str_copy(arena, load_base(store));
    if (!error->len)
        return store;
    settings_close(store);
    return NULL;
}

void settings_close(SettingsStore *store) {
    pattern_loader_free(&store->loader);
    arena_free(&store->arena);
    pthread_mutex_destroy(&store->lock);
}

const Settings *settings_base(const SettingsStore *store) {
    return store->base;
}

const Settings *settings_of_folder(SettingsStore *store, const Settings *outer, Str folder,
                                   Str shown, Str *error) {
    if (store->flags->config || store->flags->no_config)
        return outer;
    pthread_mutex_lock(&store->lock);
    SettingsFile file = {
        .shown = str_format(&store->arena, "%.*s" SETTINGS_FILE_NAME, STR_ARG(shown)),
        .path = str_format(&store->arena, "%.*s" SETTINGS_FILE_NAME, STR_ARG(folder)),
        .base = folder.len,
    };
    file.contents = read_file(&store->arena, file.path);
    const Settings *settings = add_file(store, outer, &file, error);
    pthread_mutex_unlock(&store->lock);
    return settings;
}

const Patterns *settings_join_patterns(SettingsStore *store, PatternSets sets) {
    if (sets.len == 1)
        return sets.items[0]->patterns;
    pthread_mutex_lock(&store->lock);
    PatternSources sources = {0};
    Table seen = {0};
    EACH (set, sets) {
        // A set repeats the sources of the folders above its own.
        PatternSources given = (*set)->sources;
        EACH (source, given) {
            Str key = str_format(&store->arena, "%.*s:%u", STR_ARG(source->path),
                                 source->section ? source->section->line : 0);
            if (table_add(&store->arena, &seen, key))
                PUSH(&store->arena, &sources, *source);
        }
    }
    Str error = {0}; // stays empty: each source has been loaded once already
    const PatternSet *joined = pattern_set_load(&store->loader, sources, &error);
    pthread_mutex_unlock(&store->lock);
    return joined->patterns;
}
