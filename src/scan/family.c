#include "scan/family.h"

Family family_of(Arena *arena, const Repository *repository, LanguageId id) {
    Family family = {.repository = repository, .id = id};
    EACH (file, repository->files) {
        if (language_of_file(*file)->family != id)
            continue;
        PUSH(arena, &family.files, *file);
        family.bytes += (*file)->size;
        family.reported |= (*file)->reported;
        family.names_a_model |= (*file)->sieved || (*file)->unreadable;
    }
    return family;
}

static bool read_extended(void *inventory, const SourceFile *file, Arena *arena, Str *text) {
    return inventory_read_if_any(inventory, file, arena, text);
}

const Modules *family_modules(Arena *arena, Inventory *inventory, const Family *family) {
    Arena scratch = {0};
    SourceFiles manifests = {0};
    StrList texts = {0};
    EACH (manifest, family->repository->manifests) {
        Str text;
        if (modules_use_manifest(language_of(family->id)->modules, file_name_of(*manifest)) &&
            inventory_read(inventory, *manifest, &scratch, &text)) {
            PUSH(&scratch, &manifests, *manifest);
            PUSH(&scratch, &texts, text);
        }
    }
    const Modules *modules = modules_index_reading(arena, family->files, manifests, texts.items,
                                                   (ManifestReader){read_extended, inventory});
    arena_free(&scratch);
    return modules;
}
