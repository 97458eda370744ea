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
    LanguageId language; // that the cells are taken to be in
    // What the metadata says of the kernel's.
    bool names_python, names_js, names_another;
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

static bool writes_python(const char *arguments) {
    Str line = {arguments, strcspn(arguments, "\r\n")};
    Str path = str_trim(line);
    path.len -= str_ends(path, STR("\"")) || str_ends(path, STR("'"));
    const FileType *type = file_type_of_path(path);
    return type && type->language == LANGUAGE_PYTHON && type->form == FORM_PLAIN;
}

// A cell magic makes the rest of its cell another language's, unless it only wraps Python.
static bool is_foreign_cell(const char *code) {
    static const char *const WRAPPERS[] = {"time",   "timeit",  "capture", "prun", "debug",
                                           "python", "python3", "pyspark", "local"};
    code = skip_spaces(code);
    if (!TEXT_AT(code, "%%"))
        return false;
    Str magic = {code + 2, (size_t)(skip_word(code + 2) - (code + 2))};
    if (str_eq(magic, STR("writefile")) || str_eq(magic, STR("file")))
        return !writes_python(magic.ptr + magic.len);
    for (size_t i = 0; i < COUNT_OF(WRAPPERS); i++)
        if (str_eq(magic, str_of(WRAPPERS[i])))
            return false;
    return true;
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
static void blank_if_string_is_open(const Notebook *notebook, char *code, size_t len) {
    if (notebook->language == LANGUAGE_PYTHON && !has_triple_quote((Str){code, len}))
        return;
    const FileType plain = {notebook->language, FORM_PLAIN};
    if (lex_file(notebook->code.arena, &plain, (Str){code, len}).tokens.unclosed)
        memset(code, '\n', len);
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
    if (notebook->language == LANGUAGE_PYTHON)
        blank_commands(notebook->code.bytes + start, notebook->code.bytes + notebook->code.len);
    blank_if_string_is_open(notebook, notebook->code.bytes + start, notebook->code.len - start);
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

static bool begins_as(Str name, const char *word) {
    return name.len >= strlen(word) && strncasecmp(name.ptr, word, strlen(word)) == 0;
}

static void note_language(Notebook *notebook, Str name) {
    if (begins_as(name, "python") || begins_as(name, "ipython") || begins_as(name, "pyspark"))
        notebook->names_python = true;
    else if (begins_as(name, "typescript") || begins_as(name, "javascript") ||
             begins_as(name, "deno"))
        notebook->names_js = true;
    else
        notebook->names_another |= name.len > 0;
}

// `kernelspec.language` or `language_info.name`.
static void read_language(Notebook *notebook, Str wanted) {
    JsonReader *json = &notebook->json;
    Str key = {0};
    for (bool first = true; json_next_member(json, first, &key); first = false) {
        if (str_eq(key, wanted) && json_peek(json) == '"')
            note_language(notebook, json_string(json));
        else
            json_skip_value(json);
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

static Notebook read_notebook(Arena *arena, LanguageId language, Str file, Lexed *lexed) {
    Notebook notebook = {.json = {file.ptr, file.ptr + file.len, false},
                         .file = file,
                         .lexed = lexed,
                         .code = {.arena = arena},
                         .language = language};
    if (str_starts(file, BYTE_ORDER_MARK))
        notebook.json.at += BYTE_ORDER_MARK.len;
    read_sheet(&notebook, true);
    return notebook;
}

// LANGUAGE_COUNT for one that is not read.
static LanguageId kernel_language(const Notebook *notebook) {
    if (notebook->names_python || (!notebook->names_js && !notebook->names_another))
        return LANGUAGE_PYTHON;
    return notebook->names_js ? LANGUAGE_JS : LANGUAGE_COUNT;
}

Str notebook_code(Arena *arena, LanguageId language, Str file, Lexed *lexed) {
    if (str_trim(file).len == 0)
        return (Str){0};
    Notebook notebook = read_notebook(arena, language, file, lexed);
    if (notebook.json.broken)
        lexed->error = "not a notebook: its JSON is broken";
    if (notebook.json.broken || kernel_language(&notebook) != language)
        return (Str){0};
    return (Str){notebook.code.bytes, notebook.code.len};
}

const FileType *file_type_of_kernel(Arena *arena, const FileType *type, Str text) {
    static const FileType js_notebook = {LANGUAGE_JS, FORM_NOTEBOOK};
    if (!file_type_is_notebook(type) || !text.len)
        return type;
    Notebook notebook = read_notebook(arena, type->language, text, &(Lexed){0});
    return kernel_language(&notebook) == LANGUAGE_JS ? &js_notebook : type;
}

bool file_type_is_notebook(const FileType *type) {
    return type->form == FORM_NOTEBOOK;
}
