// Users' bytes (paths, source lines, names) made into text that cannot break out of its place.
#ifndef REPORT_ESCAPE_H
#define REPORT_ESCAPE_H

#include "base/buffer.h"

// One line that cannot drive a terminal: each byte of a control character other than tab, of a
// character that reorders or breaks lines, or of invalid UTF-8 becomes `\xNN`. So does the
// first byte of what a CI runner would take for a command. Ends in a NUL.
Str terminal_safe(Arena *arena, Str text);
void add_terminal_safe(Buffer *out, Str text);

// The same path, spelt so that a line of a GitHub job's log that it starts is no command.
Str path_for_line_start(Arena *arena, Str path);

// A JSON string with its quotes. Each byte of invalid UTF-8 becomes U+FFFD.
void add_json_string(Buffer *out, Str text);

// A path with every byte but `/` and RFC 3986's unreserved characters as `%NN`.
void add_uri_path(Buffer *out, Str path);
Str uri_path_decoded(Arena *arena, Str encoded);

// The length in UTF-16 code units, where each byte of invalid UTF-8 is one.
size_t utf16_length(Str text);

#endif
