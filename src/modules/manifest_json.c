#include "modules/manifest_json.h"

enum { MAX_DEPTH = 64 };

typedef struct {
    Arena *arena;
    Str rest;
} Reader;

static void skip_byte(Reader *reader) {
    reader->rest = str_from(reader->rest, 1);
}

static bool at_one_of(const Reader *reader, Str bytes) {
    return reader->rest.len && memchr(bytes.ptr, reader->rest.ptr[0], bytes.len);
}

static void skip_until(Reader *reader, Str bytes) {
    while (reader->rest.len && !at_one_of(reader, bytes))
        skip_byte(reader);
}

static void skip_blanks(Reader *reader) {
    for (;;) {
        if (at_one_of(reader, STR(" \t\r\n"))) {
            skip_byte(reader);
        } else if (str_take(&reader->rest, STR("//"))) {
            skip_until(reader, STR("\r\n"));
        } else if (str_take(&reader->rest, STR("/*"))) {
            while (reader->rest.len && !str_take(&reader->rest, STR("*/")))
                skip_byte(reader);
        } else {
            return;
        }
    }
}

static bool take_token(Reader *reader, Str token) {
    skip_blanks(reader);
    return str_take(&reader->rest, token);
}

static bool read_string(Reader *reader, Str *text) {
    if (!take_token(reader, STR("\"")))
        return false;
    Str start = reader->rest;
    for (skip_until(reader, STR("\"\\")); str_take(&reader->rest, STR("\\"));) {
        skip_byte(reader);
        skip_until(reader, STR("\"\\"));
    }
    *text = str_slice(start, 0, start.len - reader->rest.len);
    return str_take(&reader->rest, STR("\""));
}

static bool read_value(Reader *reader, ConfigValue *value, unsigned depth);

static bool read_children(Reader *reader, ConfigValue *parent, Str closer, unsigned depth) {
    for (ConfigValue **link = &parent->child; !take_token(reader, closer); link = &(*link)->next) {
        ConfigValue *child = *link = NEW(reader->arena, ConfigValue);
        if (parent->kind == CONFIG_OBJECT &&
            !(read_string(reader, &child->key) && take_token(reader, STR(":"))))
            return false;
        if (depth == MAX_DEPTH || !read_value(reader, child, depth + 1))
            return false;
        if (!take_token(reader, STR(",")))
            return take_token(reader, closer);
    }
    return true;
}

static bool read_value(Reader *reader, ConfigValue *value, unsigned depth) {
    if (take_token(reader, STR("{"))) {
        value->kind = CONFIG_OBJECT;
        return read_children(reader, value, STR("}"), depth);
    }
    if (str_take(&reader->rest, STR("["))) {
        value->kind = CONFIG_ARRAY;
        return read_children(reader, value, STR("]"), depth);
    }
    if (at_one_of(reader, STR("\""))) {
        value->kind = CONFIG_STRING;
        return read_string(reader, &value->text);
    }
    size_t before = reader->rest.len;
    skip_until(reader, STR(",]}/ \t\r\n"));
    return reader->rest.len < before;
}

const ConfigValue *config_parse(Arena *arena, Str text) {
    Reader reader = {arena, text};
    ConfigValue *root = NEW(arena, ConfigValue);
    return read_value(&reader, root, 0) ? root : NULL;
}

const ConfigValue *config_member(const ConfigValue *object, Str key) {
    const ConfigValue *member = object ? object->child : NULL;
    while (member && !str_eq(member->key, key))
        member = member->next;
    return member;
}

void config_strings(Arena *arena, const ConfigValue *value, StrList *out) {
    if (!value)
        return;
    if (value->kind == CONFIG_STRING)
        PUSH(arena, out, str_copy(arena, value->text));
    for (const ConfigValue *child = value->child; child; child = child->next)
        config_strings(arena, child, out);
}
