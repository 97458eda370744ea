#include "program/partition.h"

#include "base/map.h"
#include "base/table.h"

struct Partition {
    SourceFiles files;
    Map parts; // by Project; under no manifest, by SourceFile
};

static const void *key_of(const SourceFile *file) {
    return file->project->has_manifest ? (const void *)file->project : file;
}

static Part *part_of(const Partition *partition, const SourceFile *file) {
    return map_get(&partition->parts, key_of(file), 0);
}

const Part *partition_part(const Partition *partition, const SourceFile *file) {
    return part_of(partition, file);
}

static Part *outermost(const Table *by_folder, Str folder) {
    Part *part = table_get(by_folder, folder);
    while (folder.len) {
        folder = str_before_last(folder, '/');
        Part *outer = table_get(by_folder, folder);
        part = outer ? outer : part;
    }
    return part;
}

Partition *partition_new(Arena *arena, SourceFiles files) {
    Partition *partition = NEW(arena, Partition);
    partition->files = files;
    Table by_folder = {0};
    EACH (file, files)
        if (!(*file)->project->has_manifest)
            ((Part *)table_obtain(arena, &by_folder, folder_of(*file), sizeof(Part)))->folder =
                folder_of(*file);
    Part *part = NULL;
    EACH (file, files) {
        const Project *project = (*file)->project;
        if (project->has_manifest) {
            part = map_obtain(arena, &partition->parts, project, 0, sizeof *part);
            part->folder = project->folder;
        } else {
            if (!part || !str_eq(folder_of(file[-1]), folder_of(*file)))
                part = outermost(&by_folder, folder_of(*file));
            *map_slot(arena, &partition->parts, *file, 0) = part;
        }
        part->names_a_model |= (*file)->sieved;
    }
    return partition;
}

static Part *leader_of(Part *part) {
    for (; part->leader; part = part->leader)
        if (part->leader->leader)
            part->leader = part->leader->leader;
    return part;
}

void partition_join(Partition *partition, const SourceFile *one, const SourceFile *other) {
    Part *leader = leader_of(part_of(partition, one)), *led = leader_of(part_of(partition, other));
    if (leader != led)
        led->leader = leader;
}

Groups partition_groups(Arena *arena, Partition *partition) {
    Groups groups = {0};
    EACH (file, partition->files) {
        Part *leader = leader_of(part_of(partition, *file));
        PUSH(arena, &leader->group, *file);
    }
    EACH (file, partition->files) {
        SourceFiles group = leader_of(part_of(partition, *file))->group;
        if (group.items[0] == *file)
            PUSH(arena, &groups, group);
    }
    return groups;
}
