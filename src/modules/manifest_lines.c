// go.mod and Cargo.toml, in which all that matters here stands on lines of its own.
#include "modules/manifest.h"

// The first word of `text`, or what its first pair of quotes holds.
static Str first_value(Str text) {
    text = str_trim(text);
    if (text.len && (text.ptr[0] == '"' || text.ptr[0] == '\'')) {
        Str rest = str_from(text, 1);
        return str_cut(&rest, text.ptr[0]);
    }
    size_t len = 0;
    while (len < text.len && text.ptr[len] != ' ' && text.ptr[len] != '\t')
        len++;
    return str_slice(text, 0, len);
}

Str manifest_go_module(Arena *arena, Str text) {
    const Str directive = STR("module");
    while (text.len) {
        Str line = str_trim(str_cut_line(&text));
        if (str_eq(first_value(line), directive))
            return str_copy(arena, first_value(str_from(line, directive.len)));
    }
    return (Str){0};
}

static Str crate_name(Arena *arena, Str name) {
    char *spelt = arena_alloc_raw(arena, name.len + 1, 1);
    for (size_t i = 0; i < name.len; i++)
        spelt[i] = (char)(name.ptr[i] == '-' ? '_' : name.ptr[i]);
    return (Str){spelt, name.len};
}

static void add_dependency(Arena *arena, CargoToml *cargo, Str name) {
    table_add(arena, &cargo->dependencies, crate_name(arena, name));
}

static void read_cargo_key(Arena *arena, CargoToml *cargo, Str section, Str line) {
    Str key = str_trim(str_cut(&line, '='));
    bool in_library = str_eq(section, STR("lib"));
    // The library's own name wins over the package's, whichever is written first.
    bool names_crate = in_library || (str_eq(section, STR("package")) && !cargo->name.len);
    if (str_ends(section, STR("dependencies")))
        add_dependency(arena, cargo, str_cut(&key, '.'));
    else if (names_crate && str_eq(key, STR("name")))
        cargo->name = crate_name(arena, first_value(line));
    else if (in_library && str_eq(key, STR("path")))
        cargo->library = str_copy(arena, first_value(line));
}

CargoToml manifest_cargo_toml(Arena *arena, Str text) {
    CargoToml cargo = {.library = STR("src/lib.rs")};
    Str section = {0};
    while (text.len) {
        Str line = str_trim(str_cut_line(&text));
        if (!str_starts(line, STR("["))) {
            read_cargo_key(arena, &cargo, section, line);
            continue;
        }
        line = str_from(line, 1);
        section = str_trim(str_cut(&line, ']'));
        if (str_ends(str_before_last(section, '.'), STR("dependencies")))
            add_dependency(arena, &cargo, str_after_last(section, '.'));
    }
    return cargo;
}
