// Traced text: an expression with its names replaced by what they were given, across files.
// patterns/patterns.h describes it. It is how a client's options, a URL or a policy are seen.
#ifndef NAMES_TRACE_H
#define NAMES_TRACE_H

#include "names/resolve.h"

typedef struct Frame Frame;

// Where names are looked up, and which calls have given parameters their values.
typedef struct {
    const Symbol *scope;
    const Frame *frames;
} View;

struct Frame {
    const Symbol *callee; // a function, or a class whose fields are being set
    Str arguments;
    View caller;
    const Frame *next;
};

typedef enum {
    TRACE_VALUES,  // a type is given only where there is no value
    TRACE_ORIGINS, // types too
    TRACE_NAMES,   // as TRACE_VALUES, leaving arguments as they are written
    TRACE_SHORT,   // as TRACE_VALUES, giving up sooner
    TRACE_BRIEF,   // and sooner still
} TraceMode;

typedef struct {
    Str text;
    SymbolList used; // each variable, function and import that was replaced
} Trace;

Trace trace(const Resolver *resolver, View view, Str text, TraceMode mode);

// The view inside `callee` when `call`, a whole chain with its arguments, runs it. The arguments
// with which the chain's receiver was constructed are applied too.
View trace_enter(const Resolver *resolver, View caller, const Symbol *callee, Str call);

#endif
