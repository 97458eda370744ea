// The code cells of a Jupyter notebook.
#include "base/buffer.h"
#include "lang/bytes.h"
#include "lang/embedded.h"
#include "lang/file_type.h"
#include "lang/json.h"

#include <stdlib.h>
#include <strings.h>

enum { ESCAPE_DIGITS = 4, LAST_ASCII = 0x7F };

typedef struct {
    JsonReader json;
    Str file;
    Lexed *lexed;
    Buffer code;
    uint32_t cell;
    bool names_python, names_another; // as the kernel's language
} Notebook;

static void add_excerpt(Notebook *notebook, const char *from) {
    Excerpt excerpt = {(uint32_t)notebook->code.len,
                       {(uint32_t)(from - notebook->file.ptr), notebook->cell}};
    PUSH(notebook->code.arena, &notebook->lexed->excerpts, excerpt);
}

// Adds what follows a backslash, and returns how many bytes that took.
static size_t add_escape(Buffer *code, Str rest) {
    static const char LETTERS[] = "bfnrt";
    if (rest.ptr[0] != 'u' || rest.len <= ESCAPE_DIGITS) {
        bool is_control = is_one_of(rest.ptr[0], LETTERS);
        buffer_add(code, (Str){is_control ? &"\b\f\n\r\t"[strchr(LETTERS, rest.ptr[0]) - LETTERS]
                                          : rest.ptr,
                               1});
        return 1;
    }
    char digits[ESCAPE_DIGITS + 1] = {0};
    memcpy(digits, rest.ptr + 1, ESCAPE_DIGITS);
    unsigned long unit = strtoul(digits, NULL, 16);
    // Beyond ASCII only identity matters, so the escape stays, as a word.
    if (unit > LAST_ASCII)
        buffer_add(code, str_slice(rest, 0, ESCAPE_DIGITS + 1));
    else
        buffer_add_byte(code, (char)unit);
    return ESCAPE_DIGITS + 1;
}

static void add_string(Notebook *notebook, Str text) {
    while (text.len > 0) {
        add_excerpt(notebook, text.ptr);
        buffer_add(&notebook->code, str_cut(&text, '\\'));
        if (text.len > 0)
            text = str_from(text, add_escape(&notebook->code, text));
    }
}

// A cell magic makes the rest of its cell another language's, unless it only wraps Python.
static bool is_foreign_cell(const char *code) {
    code = skip_spaces(code);
    return TEXT_AT(code, "%%") && !WORD_AT(code, "%%time") && !WORD_AT(code, "%%timeit") &&
           !WORD_AT(code, "%%capture") && !WORD_AT(code, "%%prun");
}

// Where the magic or shell command of this line starts, or NULL: `%name`, `!ls`, `x = !ls`.
static char *find_command(char *line) {
    const char *at = skip_blanks(line);
    const char *assign = skip_blanks(skip_word(at));
    if (assign > at && *assign == '=')
        at = skip_blanks(assign + 1);
    bool is_command =
        (at[0] == '!' && at[1] != '=') || (at[0] == '%' && (is_letter(at[1]) || at[1] == '%'));
    return is_command ? line + (at - line) : NULL;
}

// Such a line is more likely the end of a long string than a command.
static bool has_triple_quote(Str line) {
    return str_contains(line, STR("\"\"\"")) || str_contains(line, STR("'''"));
}

// A command becomes a `0`, which keeps a suite or an assignment whole.
static void blank_commands(char *code, char *end) {
    if (is_foreign_cell(code)) {
        memset(code, '\n', (size_t)(end - code));
        return;
    }
    for (char *line = code; line < end; line++) {
        char *command = find_command(line);
        while (line < end && (*line != '\n' || (command && line[-1] == '\\')))
            line++;
        if (command && !has_triple_quote((Str){command, (size_t)(line - command)})) {
            memset(command, ' ', (size_t)(line - command));
            *command = '0';
        }
    }
}

// Puts padding after the code, and does not count it.
static void pad(Buffer *code) {
    static const char ZEROS[TEXT_PADDING];
    buffer_add(code, (Str){ZEROS, TEXT_PADDING});
    code->len -= TEXT_PADDING;
}

// A cell that ends within a string cannot run, and must not swallow the cells after it.
static void blank_if_string_is_open(Arena *arena, char *code, size_t len) {
    if (!has_triple_quote((Str){code, len}))
        return;
    Tokens tokens = lex_file(arena, file_type_named(STR("py")), (Str){code, len}).tokens;
    for (size_t index = 1; index < tokens.len; index++) {
        Token token = tokens.items[index];
        if (token.kind == TOKEN_STRING && token.start + token.len == len)
            memset(code, '\n', len);
    }
}

static void add_source(Notebook *notebook, JsonReader source) {
    size_t start = notebook->code.len;
    if (json_peek(&source) == '"')
        add_string(notebook, json_string(&source));
    else
        for (bool first = true; json_next_item(&source, first); first = false)
            add_string(notebook, json_string(&source));
    notebook->json.broken |= source.broken;
    buffer_add_byte(&notebook->code, '\n');
    pad(&notebook->code);
    blank_commands(notebook->code.bytes + start, notebook->code.bytes + notebook->code.len);
    blank_if_string_is_open(notebook->code.arena, notebook->code.bytes + start,
                            notebook->code.len - start);
}

static void read_cell(Notebook *notebook) {
    JsonReader *json = &notebook->json;
    JsonReader source = {0};
    bool is_code = false;
    Str key = {0};
    notebook->cell++;
    for (bool first = true; json_next_member(json, first, &key); first = false) {
        if (str_eq(key, STR("source")) || str_eq(key, STR("input")))
            source = *json;
        if (str_eq(key, STR("cell_type")))
            is_code = str_eq(json_string(json), STR("code"));
        else
            json_skip_value(json);
    }
    if (is_code && source.at)
        add_source(notebook, source);
}

static bool is_python(Str name) {
    return name.len > 0 && (strncasecmp(name.ptr, "python", strlen("python")) == 0 ||
                            strncasecmp(name.ptr, "pyspark", strlen("pyspark")) == 0);
}

// `kernelspec.language` or `language_info.name`.
static void read_language(Notebook *notebook, Str wanted) {
    JsonReader *json = &notebook->json;
    Str key = {0};
    for (bool first = true; json_next_member(json, first, &key); first = false) {
        if (str_eq(key, wanted) && json_peek(json) == '"') {
            Str name = json_string(json);
            notebook->names_python |= is_python(name);
            notebook->names_another |= name.len > 0 && !is_python(name);
        } else {
            json_skip_value(json);
        }
    }
}

static void read_metadata(Notebook *notebook) {
    JsonReader *json = &notebook->json;
    Str key = {0};
    for (bool first = true; json_next_member(json, first, &key); first = false) {
        if (str_eq(key, STR("kernelspec")) && json_peek(json) == '{')
            read_language(notebook, STR("language"));
        else if (str_eq(key, STR("language_info")) && json_peek(json) == '{')
            read_language(notebook, STR("name"));
        else
            json_skip_value(json);
    }
}

// Before version 4 the cells lie in worksheets, which are otherwise like the notebook itself.
static void read_sheet(Notebook *notebook, bool is_root) {
    JsonReader *json = &notebook->json;
    Str key = {0};
    for (bool first = true; json_next_member(json, first, &key); first = false) {
        if (str_eq(key, STR("cells"))) {
            for (bool first_cell = true; json_next_item(json, first_cell); first_cell = false)
                read_cell(notebook);
        } else if (is_root && str_eq(key, STR("worksheets"))) {
            for (bool first_sheet = true; json_next_item(json, first_sheet); first_sheet = false)
                read_sheet(notebook, false);
        } else if (str_eq(key, STR("metadata")) && json_peek(json) == '{') {
            read_metadata(notebook);
        } else {
            json_skip_value(json);
        }
    }
}

Str notebook_code(Arena *arena, Str file, Lexed *lexed) {
    if (str_trim(file).len == 0)
        return (Str){0};
    Notebook notebook = {.json = {file.ptr, file.ptr + file.len, false},
                         .file = file,
                         .lexed = lexed,
                         .code = {.arena = arena}};
    if (str_starts(file, BYTE_ORDER_MARK))
        notebook.json.at += BYTE_ORDER_MARK.len;
    read_sheet(&notebook, true);
    if (notebook.json.broken)
        lexed->error = "not a notebook: its JSON is broken";
    if (notebook.json.broken || (notebook.names_another && !notebook.names_python))
        return (Str){0};
    return (Str){notebook.code.bytes, notebook.code.len};
}
