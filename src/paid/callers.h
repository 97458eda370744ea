// Every site of a program, listed under the name that it uses.
#ifndef PAID_CALLERS_H
#define PAID_CALLERS_H

#include "paid/paid.h"

typedef struct Caller {
    const Site *site;
    struct Caller *namesake; // the next that uses the same name
    uint32_t file;           // among the program's summaries
    bool names_function;     // rather than a variable that may hold one
    Payment *payment;
} Caller;

typedef struct {
    Caller *first, *last;
    StrList aliases; // other names that imports give it
    bool classified, forwards;
    bool resolved, holders_resolved; // left for the user of the index to set
} Name;

// From text to Name, in the inquiry's arena. `payments` runs parallel to the program's summaries.
Table index_callers(const Inquiry *inquiry, const Payments *payments);
// The name by which a whole module is known: its file's, or its folder's.
Str module_name(Str path, bool of_folder);

#endif
