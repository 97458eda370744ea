#include "facts/flat_parts.h"

static bool opens(char byte) {
    return byte == '(' || byte == '[' || byte == '{';
}

static char byte_at(Str text, size_t at) {
    return (char)(at < text.len ? text.ptr[at] : '\0');
}

static size_t skip_name(Str text, size_t at) {
    while (at < text.len && is_name_byte(text.ptr[at]))
        at++;
    return at;
}

size_t flat_skip_group(Str text, size_t at) {
    static const int8_t nesting[UINT8_MAX + 1] = {
        ['('] = 1, ['['] = 1, ['{'] = 1, [')'] = -1, [']'] = -1, ['}'] = -1};
    ptrdiff_t depth = 0;
    do {
        char byte = text.ptr[at++];
        depth += nesting[(unsigned char)byte];
        if (byte == '"')
            while (at < text.len && text.ptr[at++] != '"') {
            }
    } while (depth && at < text.len);
    return at;
}

bool flat_split(Str text, Str sign, Str *left, Str *right) {
    for (size_t at = 0; at < text.len; at = flat_skip(text, at)) {
        if (text.ptr[at] == sign.ptr[0] && str_starts(str_from(text, at), sign)) {
            *left = str_slice(text, 0, at);
            *right = str_from(text, at + sign.len);
            return true;
        }
    }
    return false;
}

Str flat_take_until(Str *rest, Str separator) {
    Str item = *rest;
    if (!flat_split(*rest, separator, &item, rest))
        *rest = (Str){0};
    return item;
}

Str flat_next_item(Str *rest) {
    return flat_take_until(rest, STR(","));
}

Str flat_alternatives(Str traced) {
    return str_starts(traced, STR("(")) ? str_slice(traced, 1, flat_skip(traced, 0) - 1) : traced;
}

Str flat_next_alternative(Str *rest) {
    return flat_take_until(rest, STR("|"));
}

// An `=` that is no part of `==` or `=>`.
static bool assigns_at(Str text, size_t at) {
    return byte_at(text, at) == '=' && byte_at(text, at + 1) != '=' && byte_at(text, at + 1) != '>';
}

Str flat_take_key(Str *item) {
    size_t end = skip_name(*item, 0);
    if (!end || !(assigns_at(*item, end) || byte_at(*item, end) == ':'))
        return (Str){0};
    Str key = str_slice(*item, 0, end);
    *item = str_from(*item, end + 1);
    return key;
}

Str flat_unwrap(Str text) {
    text = str_trim(text);
    while (text.len > 1 && text.ptr[0] == '(' && flat_skip(text, 0) == text.len)
        text = str_slice(text, 1, text.len - 1);
    return text;
}

Str flat_last_group(Str text) {
    size_t last = 0;
    for (size_t at = 0; at < text.len; at = flat_skip(text, at))
        last = at;
    if (text.len - last < 2 || !opens(text.ptr[last]))
        return (Str){0};
    return (Str){text.ptr + last + 1, text.len - last - 2};
}

static size_t skip_groups(Str text, size_t at) {
    while (opens(byte_at(text, at)))
        at = flat_skip(text, at);
    return at;
}

bool flat_next_step(Str *chain, Step *step) {
    Str text = byte_at(*chain, 0) == '.' ? str_from(*chain, 1) : *chain;
    size_t name_end = skip_name(text, 0), end = name_end;
    if (!end && !opens(byte_at(text, 0)))
        return false;
    *step = (Step){.name = str_slice(text, 0, name_end)};
    for (size_t at = end; opens(byte_at(text, at)); at = end) {
        end = flat_skip_group(text, at);
        if (text.ptr[at] == '(' && !step->called) {
            step->called = true;
            step->arguments = str_slice(text, at + 1, end - 1);
        }
    }
    step->groups = str_slice(text, name_end, end);
    *chain = str_from(text, end);
    return true;
}

Step flat_last_step(Str chain) {
    Step last = {0};
    while (flat_next_step(&chain, &last)) {
    }
    return last;
}

static bool member_at(Str text, size_t at) {
    return byte_at(text, at) == '.' && is_name_byte(byte_at(text, at + 1));
}

// Where the next name starts that is no number, key or member.
static size_t find_head(Str text) {
    size_t at = 0;
    while (at < text.len) {
        if (!is_name_byte(text.ptr[at])) {
            at = text.ptr[at] == '"' ? flat_skip(text, at) : at + 1;
            continue;
        }
        size_t end = skip_name(text, at);
        bool member = at && text.ptr[at - 1] == '.' && (at < 2 || text.ptr[at - 2] != '.');
        if (!is_digit(text.ptr[at]) && !member && !assigns_at(text, end))
            break;
        at = end;
    }
    return at;
}

static Str take_chain(Str *rest, bool with_groups) {
    Str text = *rest;
    size_t start = find_head(text), end = start;
    for (bool more = start < text.len; more; end += more) {
        end = skip_name(text, end);
        if (with_groups)
            end = skip_groups(text, end);
        more = member_at(text, end);
    }
    *rest = str_from(text, end);
    return str_slice(text, start, end);
}

Str flat_next_chain(Str *rest) {
    return take_chain(rest, true);
}

Str flat_next_name(Str *rest) {
    return take_chain(rest, false);
}

bool flat_next_string(Str *rest, Str *content) {
    str_cut(rest, '"');
    if (!rest->len)
        return false;
    *content = str_cut(rest, '"');
    return true;
}

bool flat_mentions(Str text, Str name) {
    for (Str found = flat_next_name(&text); found.len; found = flat_next_name(&text))
        if (str_starts(found, name) && (found.len == name.len || found.ptr[name.len] == '.'))
            return true;
    return false;
}

bool flat_is_chain(Str text) {
    Str rest = text;
    return text.len && flat_next_chain(&rest).len == text.len;
}

Str flat_bare_chain(Arena *arena, Str text) {
    char *bare = arena_alloc_raw(arena, text.len, 1);
    size_t len = 0;
    for (size_t at = 0; at < text.len; at = flat_skip(text, at))
        if (!opens(text.ptr[at]) && text.ptr[at] != '"' && text.ptr[at] != ';')
            bare[len++] = text.ptr[at];
    return (Str){bare, len};
}

Str flat_value_of(Str object, Str key) {
    Str found = {0};
    if (!str_contains(object, key))
        return found;
    for (Str items = flat_last_group(flat_unwrap(flat_take_until(&object, STR(";")))); items.len;) {
        // The members of a type are divided by semicolons.
        for (Str members = flat_next_item(&items); members.len;) {
            Str item = flat_take_until(&members, STR(";"));
            Str spread =
                str_starts(item, STR("...")) ? flat_value_of(str_from(item, 3), key) : (Str){0};
            if (spread.len || str_eq(flat_take_key(&item), key))
                found = spread.len ? spread : item;
        }
    }
    return found;
}
