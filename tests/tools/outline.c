// Prints the outline of a file, or with -t its tokens.
#include "dump.h"
#include "read_file.h"

static void dump_tokens(Dump *dump) {
    for (uint32_t index = 1; index < dump->tokens->len; index++) {
        if (index > 1)
            buffer_add_byte(&dump->out, dump->tokens->items[index].starts_line ? '\n' : ' ');
        dump_token(dump, index);
    }
    buffer_add_byte(&dump->out, '\n');
}

static void dump_outline(Dump *dump, const FileType *type) {
    Outline outline = outline_build(dump->out.arena, type, dump->tokens);
    dump_imports(dump, &outline);
    if (dump->out.len > 0)
        buffer_add(&dump->out, STR("\n\n"));
    dump_children(dump, outline.root, 0);
    if (outline.too_deep)
        fputs("nesting is too deep\n", stderr);
}

int main(int argc, char **argv) {
    bool wants_tokens = argc == 3 && strcmp(argv[1], "-t") == 0;
    const char *path = argv[argc - 1];
    const FileType *type = file_type_of_path(str_of(path));
    if (argc != 2 + wants_tokens || !type) {
        fputs("usage: outline [-t] SOURCE-FILE\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Str text = {0};
    bool read = read_padded_file(&arena, path, &text);
    if (read) {
        Lexed lexed = lex_file(&arena, type, text);
        Dump dump = {.out = {.arena = &arena}, .tokens = &lexed.tokens};
        if (wants_tokens)
            dump_tokens(&dump);
        else
            dump_outline(&dump, type);
        fwrite(buffer_str(&dump.out).ptr, 1, dump.out.len, stdout);
        if (lexed.error || !lexed.tokens.balanced)
            fprintf(stderr, "%s: %s\n", path,
                    lexed.error ? lexed.error : "brackets do not balance");
    }
    arena_free(&arena);
    return read ? 0 : 2;
}
