#include "lang/json.h"

#include "lang/bytes.h"

char json_peek(JsonReader *json) {
    json->at = json->broken ? json->end : skip_spaces(json->at);
    return *json->at;
}

static bool take(JsonReader *json, char mark) {
    bool found = json_peek(json) == mark;
    json->at += found;
    return found;
}

static bool expect(JsonReader *json, char mark) {
    json->broken |= !take(json, mark);
    return !json->broken;
}

Str json_string(JsonReader *json) {
    if (!expect(json, '"'))
        return (Str){0};
    const char *start = json->at;
    while (*(json->at = find_bytes(json->at, json->end, (ByteSet){{'"', '\\'}})) == '\\')
        json->at += 2;
    Str content = {start, (size_t)(json->at - start)};
    return expect(json, '"') ? content : (Str){0};
}

// Counts brackets and does not match them, so that depth costs nothing.
void json_skip_value(JsonReader *json) {
    size_t depth = 0;
    do {
        char mark = json_peek(json);
        if (mark == '"') {
            json_string(json);
        } else if (is_word(mark) || mark == '-') {
            while (is_word(*json->at) || is_one_of(*json->at, "+-."))
                json->at++;
        } else if (mark == '[' || mark == '{' || (depth > 0 && is_one_of(mark, "]},:"))) {
            depth += mark == '[' || mark == '{';
            depth -= mark == ']' || mark == '}';
            json->at++;
        } else {
            json->broken = true;
        }
    } while (depth > 0 && !json->broken);
}

static bool next_in(JsonReader *json, bool first, char opener, char closer) {
    if (first && !expect(json, opener))
        return false;
    return !take(json, closer) && (first || expect(json, ','));
}

bool json_next_item(JsonReader *json, bool first) {
    return next_in(json, first, '[', ']');
}

bool json_next_member(JsonReader *json, bool first, Str *key) {
    if (!next_in(json, first, '{', '}'))
        return false;
    *key = json_string(json);
    return expect(json, ':');
}
