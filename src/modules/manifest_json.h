// The JSON of package.json and tsconfig.json, which may hold comments and trailing commas.
#ifndef MODULES_MANIFEST_JSON_H
#define MODULES_MANIFEST_JSON_H

#include "base/str.h"

typedef enum { CONFIG_SCALAR, CONFIG_STRING, CONFIG_ARRAY, CONFIG_OBJECT } ConfigKind;

typedef struct ConfigValue {
    ConfigKind kind;
    Str key;  // of an object's member
    Str text; // of a string, as written between its quotes
    struct ConfigValue *child, *next;
} ConfigValue;

// NULL if `text` is damaged. The result borrows `text`.
const ConfigValue *config_parse(Arena *arena, Str text);

// NULL if `object` is NULL or has no such member.
const ConfigValue *config_member(const ConfigValue *object, Str key);

// Appends a copy of each string within `value`, in the order written. `value` may be NULL.
void config_strings(Arena *arena, const ConfigValue *value, StrList *out);

#endif
