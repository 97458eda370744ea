// What the JSON of findings, calls and totals has in common.
#ifndef REPORT_JSON_H
#define REPORT_JSON_H

#include "base/buffer.h"

// Adds `,"key":count`. Zero stands for a number that is not known, and is null.
void json_add_count(Buffer *out, const char *key, uint64_t count);

#endif
