// What the calls of one name in a file may run, and on what ground.
#ifndef PAID_LINKS_H
#define PAID_LINKS_H

#include "names/resolve.h"

typedef struct {
    const Site *site;
    Callees call;
    bool by_name; // its receiver cannot be followed, but its name is telling enough for a guess
    bool names_function; // of a reference: rather than a variable that may hold one
} Link;

typedef VEC(Link) Links;

// The name by which a site is linked: `ask` for `ask.bind(x)`.
Str link_name(const Resolver *resolver, const Site *site);

// The sites of a file by the name that they use, for find_links.
const WordIndex *index_sites(Arena *arena, const Resolver *resolver, const Summary *file);

// Adds the sites that use `name` and lead anywhere. They live in `arena`.
void find_links(Arena *arena, const Resolver *resolver, const Summary *file, const WordIndex *sites,
                Str name, Links *links);

// Whether, by their spelling alone, `object.method` may be guessed to mean the member `method`.
bool may_guess(const Resolver *resolver, const Symbol *method, Str object);

#endif
