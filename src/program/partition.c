#include "program/partition.h"

#include "base/map.h"
#include "base/table.h"

struct Partition {
    SourceFiles files;
    Map areas; // by Project; under no manifest, by SourceFile
};

static const void *key_of(const SourceFile *file) {
    return file->project->has_manifest ? (const void *)file->project : file;
}

static Area *area_of(const Partition *partition, const SourceFile *file) {
    return map_get(&partition->areas, key_of(file), 0);
}

const Area *partition_area(const Partition *partition, const SourceFile *file) {
    return area_of(partition, file);
}

static Area *outermost(const Table *by_folder, Str folder) {
    Area *area = table_get(by_folder, folder);
    while (folder.len) {
        folder = str_before_last(folder, '/');
        Area *outer = table_get(by_folder, folder);
        area = outer ? outer : area;
    }
    return area;
}

Partition *partition_new(Arena *arena, SourceFiles files) {
    Partition *partition = NEW(arena, Partition);
    partition->files = files;
    Table by_folder = {0};
    EACH (file, files)
        if (!(*file)->project->has_manifest)
            ((Area *)table_obtain(arena, &by_folder, folder_of(*file), sizeof(Area)))->folder =
                folder_of(*file);
    Area *area = NULL;
    EACH (file, files) {
        const Project *project = (*file)->project;
        if (project->has_manifest) {
            area = map_obtain(arena, &partition->areas, project, 0, sizeof *area);
            area->folder = project->folder;
        } else {
            if (!area || !str_eq(folder_of(file[-1]), folder_of(*file)))
                area = outermost(&by_folder, folder_of(*file));
            *map_slot(arena, &partition->areas, *file, 0) = area;
        }
        area->names_a_model |= (*file)->sieved;
    }
    return partition;
}

static Area *leader_of(Area *area) {
    for (; area->leader; area = area->leader)
        if (area->leader->leader)
            area->leader = area->leader->leader;
    return area;
}

void partition_join(Partition *partition, const SourceFile *one, const SourceFile *other) {
    Area *leader = leader_of(area_of(partition, one)), *led = leader_of(area_of(partition, other));
    if (leader != led)
        led->leader = leader;
}

Groups partition_groups(Arena *arena, Partition *partition) {
    Groups groups = {0};
    EACH (file, partition->files) {
        Area *leader = leader_of(area_of(partition, *file));
        PUSH(arena, &leader->group, *file);
    }
    EACH (file, partition->files) {
        SourceFiles group = leader_of(area_of(partition, *file))->group;
        if (group.items[0] == *file)
            PUSH(arena, &groups, group);
    }
    return groups;
}
