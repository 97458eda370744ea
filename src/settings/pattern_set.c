#include "settings/pattern_set.h"

SieveKind sieve_kind_for(SieveUse use) {
    return use == SIEVE_USE_PORTABLE ? SIEVE_PORTABLE : sieve_fastest();
}

static Str add_sources(Patterns *patterns, PatternSources sources) {
    EACH (source, sources) {
        Str error = source->section ? patterns_add_section(patterns, source->path, source->section)
                                    : patterns_add_text(patterns, source->path, source->text);
        if (error.len)
            return error;
    }
    return (Str){0};
}

static void make_sieves(Arena *arena, PatternSet *set, SieveKind kind) {
    for (LanguageId language = 0; language < LANGUAGE_COUNT; language++) {
        StrList literals = {0};
        if (patterns_literals(arena, set->patterns, language, &literals))
            set->sieves[language] = sieve_new(arena, literals, kind);
    }
}

const PatternSet *pattern_set_load(PatternLoader *loader, PatternSources sources, Str *error) {
    PatternSet *set = NEW(loader->arena, PatternSet);
    *set = (PatternSet){.sources = sources, .patterns = patterns_new()};
    PUSH(loader->arena, &loader->made, set->patterns);
    *error = patterns_add_built_ins(set->patterns);
    if (!error->len)
        *error = add_sources(set->patterns, sources);
    if (!error->len)
        *error = add_sources(set->patterns, loader->from_flags);
    if (error->len) {
        *error = str_copy(loader->arena, *error);
        return NULL;
    }
    patterns_finish(set->patterns);
    if (loader->sieve != SIEVE_USE_OFF)
        make_sieves(loader->arena, set, sieve_kind_for(loader->sieve));
    return set;
}

void pattern_loader_free(PatternLoader *loader) {
    EACH (patterns, loader->made)
        patterns_free(*patterns);
}
