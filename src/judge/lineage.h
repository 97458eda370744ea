// A class with its bases, and the settings that it gives a framework through its members.
#ifndef JUDGE_LINEAGE_H
#define JUDGE_LINEAGE_H

#include "names/trace.h"

typedef struct {
    SymbolList classes; // itself, then its bases in the repository, the nearest first
    StrList bases;      // the others, as written and as imported
} Lineage;

Lineage lineage_of(const Resolver *resolver, const Symbol *class);

// Appends `{name=value,…}` to `traced`, for those of `names` that are members of the class and no
// keys in `traced` yet. A method's value is what it returns.
void add_settings(const Resolver *resolver, const Lineage *lineage, StrList names, Trace *traced);

#endif
