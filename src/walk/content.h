// Telling from its text that no person wrote a file. In doubt, a person did.
#ifndef WALK_CONTENT_H
#define WALK_CONTENT_H

#include "base/str.h"

bool looks_binary(Str text);
bool looks_wide(Str text); // UTF-32, or UTF-16 with no mark
bool looks_generated(Str text);
bool looks_minified(Str text);

#endif
