// Carriers: the names through which code may get hold of something that pays. They are found by
// spelling alone, since they only choose the files in which calls are then resolved.
#ifndef PAID_CARRIERS_H
#define PAID_CARRIERS_H

#include "program/program.h"

typedef enum {
    CARRIES_CODE = 1 << 0,   // it is a paid function
    CARRIES_OBJECT = 1 << 1, // it is, holds or returns such a function, or an object with one
    CARRIES_CLIENT = 1 << 2, // likewise, a part of an SDK or the URL of an endpoint
} Cargo;

typedef struct {
    const Symbol *symbol;
    Cargo cargo;
} Carrier;

typedef VEC(Carrier) Carriers;

// The imports of SDKs, and what holds an endpoint, in a file that names a model.
void find_first_carriers(const Resolver *resolver, const Summary *file, Carriers *found);

// The values of a file, by the names that they mention.
typedef struct Mentions Mentions;
const Mentions *mentions_of(Arena *arena, Arena *scratch, const Summary *file);

// The symbols that get their value from `name`, or import it. `scope` is where the name is seen, or
// NULL for the whole file.
void find_carriers_of(const Resolver *resolver, const Mentions *mentions, const Symbol *scope,
                      Str name, Cargo cargo, Carriers *found);

// The symbols by which a file imports the value of `module`, or the whole of it.
void find_importers_of(const Resolver *resolver, const Summary *file, const Summary *module,
                       Cargo cargo, Carriers *found);

// Whether no other file can name the symbol.
bool is_local(const Symbol *symbol);

#endif
