#include "patterns/ini.h"

#include "base/ascii.h"
#include "base/buffer.h"

#include <ini.h>

typedef struct {
    Arena *arena;
    Str path;
    Str rest;        // not yet read
    Str line;        // the last one read, trimmed
    uint32_t number; // of that line
    bool pending;    // inih was given that line and has made no entry of it
    IniFile file;
} Reader;

Str ini_error(Arena *arena, Str path, uint32_t line, const char *format, ...) {
    Buffer message = {.arena = arena};
    buffer_format(&message, "%.*s:%u: ", STR_ARG(path), line);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    return buffer_str(&message);
}

static void refuse(Reader *reader, const char *cause) {
    reader->file.error = ini_error(reader->arena, reader->path, reader->number, "%s", cause);
}

static size_t index_of(Str text, char byte) {
    const char *found = text.len ? memchr(text.ptr, byte, text.len) : NULL;
    return found ? (size_t)(found - text.ptr) : text.len;
}

static bool holds(Str text, char byte) {
    return index_of(text, byte) < text.len;
}

static bool is_comment(Str text) {
    return text.len == 0 || text.ptr[0] == '#' || text.ptr[0] == ';';
}

// Not left to inih, which cuts long names short and never reports an empty section.
static void open_section(Reader *reader) {
    size_t close = index_of(reader->line, ']');
    Str header = str_trim(str_slice(reader->line, 1, close));
    size_t kind_len = 0;
    while (kind_len < header.len && !is_blank(header.ptr[kind_len]))
        kind_len++;
    if (close == reader->line.len)
        refuse(reader, "the section header has no closing ]");
    else if (!is_comment(str_trim(str_from(reader->line, close + 1))))
        refuse(reader, "text follows the section header");
    else if (header.len == 0)
        refuse(reader, "the section header is empty");
    else
        PUSH(reader->arena, &reader->file.sections,
             (IniSection){.kind = str_copy(reader->arena, str_slice(header, 0, kind_len)),
                          .name = str_copy(reader->arena, str_trim(str_from(header, kind_len))),
                          .line = reader->number});
}

// inih would read the overflow as a line of its own.
static void hand_over(Reader *reader, char *out, size_t size) {
    size_t longest = size - sizeof "\r\n";
    if (reader->line.len > longest) {
        reader->file.error = ini_error(reader->arena, reader->path, reader->number,
                                       "the line is longer than %zu bytes; split a list or a "
                                       "regex by repeating its key",
                                       longest);
        return;
    }
    memcpy(out, reader->line.ptr, reader->line.len);
    out[reader->line.len] = '\0';
    reader->pending = true;
}

// inih's source of lines. Trimming them keeps it from taking an indented key for more of a value.
static char *read_key_line(char *out, int size, void *context) {
    Reader *reader = context;
    if (reader->pending)
        refuse(reader, "expected `key = value` or `[section]`");
    while (!reader->file.error.len && !reader->pending && reader->rest.len) {
        reader->line = str_trim(str_cut_line(&reader->rest));
        reader->number++;
        if (holds(reader->line, '\0'))
            refuse(reader, "the line holds a NUL byte; save the file as UTF-8");
        else if (str_starts(reader->line, STR("[")))
            open_section(reader);
        else if (!is_comment(reader->line))
            hand_over(reader, out, (size_t)size);
    }
    return reader->pending && !reader->file.error.len ? out : NULL;
}

static bool holds_hash_comment(Str value) {
    for (size_t at = 1; at < value.len; at++)
        if (value.ptr[at] == '#' && is_blank(value.ptr[at - 1]))
            return true;
    return false;
}

static Str unquoted(Reader *reader, Str value) {
    if (value.len && (value.ptr[0] == '"' || value.ptr[0] == '\'')) {
        char quote = value.ptr[0];
        size_t close = 1 + index_of(str_from(value, 1), quote);
        if (close == value.len - 1)
            return str_slice(value, 1, close);
        Str written = str_from(reader->line, index_of(reader->line, quote) + 1);
        if (close == value.len && holds(written, quote))
            refuse(reader, "` ;` starts a comment, even between quotes");
    }
    const Str no_break_space = STR("\xC2\xA0");
    if (str_starts(value, no_break_space) || str_ends(value, no_break_space))
        refuse(reader, "a no-break space stands beside the value; use a plain one");
    if (holds_hash_comment(value))
        refuse(reader, "start a comment after a value with ` ;`, or quote a value that holds ` #`");
    return value;
}

static int add_entry(void *context, const char *section, const char *key, const char *value) {
    (void)section;
    Reader *reader = context;
    if (!*key || !value)
        return 0;
    reader->pending = false;
    IniEntry entry = {str_copy(reader->arena, str_of(key)),
                      str_copy(reader->arena, unquoted(reader, str_of(value))), reader->number};
    IniFile *file = &reader->file;
    if (file->sections.len == 0)
        PUSH(reader->arena, &file->sections,
             (IniSection){.kind = STR(""), .name = STR(""), .line = reader->number});
    PUSH(reader->arena, &file->sections.items[file->sections.len - 1].entries, entry);
    return 1;
}

IniFile ini_read(Arena *arena, Str path, Str text) {
    const Str bom = STR("\xEF\xBB\xBF");
    Reader reader = {.arena = arena, .path = path};
    reader.rest = str_starts(text, bom) ? str_from(text, bom.len) : text;
    // Faults of the text are the reader's to report; a negative result is a failed allocation.
    if (ini_parse_stream(read_key_line, &reader, add_entry, &reader) < 0)
        out_of_memory();
    return reader.file;
}

static int folded(char byte) {
    if (byte >= 'A' && byte <= 'Z')
        return byte - 'A' + 'a';
    return byte == '-' ? '_' : byte;
}

bool ini_is(Str word, const char *name) {
    size_t at = 0;
    while (at < word.len && name[at] && folded(word.ptr[at]) == folded(name[at]))
        at++;
    return at == word.len && !name[at];
}

const IniEntry *ini_entry(const IniSection *section, const char *name) {
    EACH (entry, section->entries)
        if (ini_is(entry->key, name))
            return entry;
    return NULL;
}

Str ini_quoted(Arena *arena, Str value) {
    bool looks_quoted = value.len && (value.ptr[0] == '"' || value.ptr[0] == '\'') &&
                        index_of(str_from(value, 1), value.ptr[0]) + 2 == value.len;
    if (!looks_quoted && !holds_hash_comment(value) && str_trim(value).len == value.len)
        return value;
    Str quote = holds(value, '"') ? STR("'") : STR("\"");
    return CONCAT(arena, quote, value, quote);
}

bool ini_boolean(Str value, bool *out) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (ini_is(value, words[i])) {
            *out = i % 2 == 1;
            return true;
        }
    }
    return false;
}

StrList ini_words(Arena *arena, Str value) {
    StrList words = {0};
    size_t start = 0;
    for (size_t at = 0; at <= value.len; at++) {
        if (at < value.len && value.ptr[at] != ',' && !is_blank(value.ptr[at]))
            continue;
        if (at > start)
            PUSH(arena, &words, str_copy(arena, str_slice(value, start, at)));
        start = at + 1;
    }
    return words;
}
