// Just enough of a JSON reader for notebooks. It builds nothing: the caller walks the text.
#ifndef LANG_JSON_H
#define LANG_JSON_H

#include "base/str.h"

typedef struct {
    const char *at, *end; // the text must be padded
    bool broken;          // once set, every call finds nothing
} JsonReader;

// The first byte of the next value or mark, which is not taken.
char json_peek(JsonReader *json);

// A string's content, still escaped.
Str json_string(JsonReader *json);
void json_skip_value(JsonReader *json);

// For loops: `for (bool first = true; json_next_item(json, first); first = false)`. Each item or
// member's value must be taken before the next call.
bool json_next_item(JsonReader *json, bool first);
bool json_next_member(JsonReader *json, bool first, Str *key);

#endif
