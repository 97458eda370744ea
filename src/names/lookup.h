// The parts of name resolution, which call each other. See resolve.h for its interface.
#ifndef NAMES_LOOKUP_H
#define NAMES_LOOKUP_H

#include "names/resolve.h"

typedef struct {
    const Inquiry *inquiry;
    int effort; // what is left; cycles end by using it up
    int depth;
} Lookup;

// Takes one step of effort and one level of depth; if true, `lookup_leave` must follow.
bool lookup_enter(Lookup *lookup);
void lookup_leave(Lookup *lookup);

// Adds what `find` gives for `symbol`, working it out only once. Within a cycle that is nothing.
typedef void MeaningFinder(Lookup *lookup, const Symbol *symbol, Meanings *out);
void lookup_once(Lookup *lookup, const Symbol *symbol, MeaningFinder *find, Meanings *out);

// resolve.c
void lookup_chain(Lookup *lookup, const Symbol *scope, Str chain, Meanings *out);
// As lookup_chain, but through a module or variable that stands for a class.
void lookup_type(Lookup *lookup, const Symbol *scope, Str chain, Meanings *out);
void lookup_member(Lookup *lookup, const Symbol *owner, Str name, Meanings *out);

// scopes.c: a bare name, through enclosing scopes, imports and the package.
void lookup_name(Lookup *lookup, const Symbol *scope, Str name, Meanings *out);
// What a file offers under `name` to those who import it.
void lookup_export(Lookup *lookup, const Summary *file, Str name, Meanings *out);
// `qualifier.name`, where the qualifier is a package or module that nothing imported.
void lookup_qualified(Lookup *lookup, const Symbol *scope, Str qualifier, Str name, Meanings *out);
// Adds the members of `scope` called `name`, following those that are imports.
bool lookup_declared(Lookup *lookup, const Symbol *scope, Str name, Meanings *out);

// classes.c: a member of a class or its bases, and with `overrides` of its heirs too.
void lookup_class_member(Lookup *lookup, const Symbol *class, Str name, bool overrides,
                         Meanings *out);
void lookup_bases(Lookup *lookup, const Symbol *class, Meanings *out);

#endif
