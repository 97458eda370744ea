// Manifests as people write them, and damaged ones.
#include "modules/manifest.h"
#include "check.h"

static Str first_path(Arena *arena, const Aliases *aliases, Str name) {
    StrList paths = aliases_expand(arena, aliases, name);
    return paths.len ? paths.items[0] : (Str){0};
}

static void exports_pick_the_closest_pattern(Arena *arena) {
    PackageJson package = manifest_package_json(arena, arena,
                                                STR("{\"exports\": {\"./*.js\": \"./js/*.js\", "
                                                    "\"./*\": \"./any/*/*\", \"./own/*\": null}}"));
    CHECK_TEXT(first_path(arena, &package.exports, STR("./a.js")), "./js/a.js");
    CHECK_TEXT(first_path(arena, &package.exports, STR("./a")), "./any/a/a");
    CHECK_TEXT(first_path(arena, &package.exports, STR("./own/a")), "");
    package = manifest_package_json(arena, arena, STR("{\"exports\": {\"import\": \"./a.js\"}}"));
    CHECK_TEXT(first_path(arena, &package.exports, STR(".")), "./a.js");
}

static void every_truncation_is_passed_over(Arena *arena) {
    Str text = STR("{/* a */ \"name\": \"kit\", // b\n \"x\": [1, true, \"\\\\\", {}],}");
    size_t named = 0;
    for (size_t len = 0; len < text.len; len++)
        named += manifest_package_json(arena, arena, str_slice(text, 0, len)).name.len > 0;
    CHECK(named == 0);
    CHECK_TEXT(manifest_package_json(arena, arena, text).name, "kit");
}

static void wrong_shapes_are_passed_over(Arena *arena) {
    enum { DEPTH = 100000 };
    char *brackets = arena_alloc_raw(arena, DEPTH, 1);
    memset(brackets, '[', DEPTH);
    CHECK(!manifest_tsconfig(arena, arena, (Str){brackets, DEPTH}).has_paths);
    CHECK(!manifest_tsconfig(arena, arena, STR("{\"compilerOptions\": [3]}")).has_paths);
    CHECK_TEXT(manifest_package_json(arena, arena, STR("{\"name\": {}}")).name, "");
    CHECK_TEXT(manifest_go_module(arena, STR("module")), "");
    CHECK_TEXT(manifest_cargo_toml(arena, STR("[\n=\n[package\nname")).name, "");
}

static void any_line_ending(Arena *arena) {
    CHECK_TEXT(manifest_go_module(arena, STR("// a\rmodule b.org/c\rgo 1.22\r")), "b.org/c");
    CHECK_TEXT(manifest_cargo_toml(arena, STR("[package]\rname = \"a\"\r\nb = 1")).name, "a");
}

static void cargo_names(Arena *arena) {
    CargoToml cargo = manifest_cargo_toml(
        arena, STR("[lib]\nname = \"short\"\npath = \"code/root.rs\"\n[package]\nname = \"long\"\n"
                   "[dependencies]\ntokio-retry.workspace = true\n[dependencies.backon]\n"));
    CHECK_TEXT(cargo.name, "short");
    CHECK_TEXT(cargo.library, "code/root.rs");
    CHECK(table_get(&cargo.dependencies, STR("tokio_retry")) != NULL);
    CHECK(table_get(&cargo.dependencies, STR("backon")) != NULL);
    CHECK(table_get(&cargo.dependencies, STR("name")) == NULL);
}

int main(void) {
    Arena arena = {0};
    exports_pick_the_closest_pattern(&arena);
    every_truncation_is_passed_over(&arena);
    wrong_shapes_are_passed_over(&arena);
    cargo_names(&arena);
    any_line_ending(&arena);
    arena_free(&arena);
    return check_report();
}
