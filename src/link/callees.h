// The functions that a call may run. Where its receiver cannot be followed, a method is found by
// name alone, if the name or the receiver is telling enough and the projects are related.
#ifndef LINK_CALLEES_H
#define LINK_CALLEES_H

#include "link/resolve.h"

// Which projects import which, worked out as asked for. For one thread.
typedef struct {
    Arena *arena;
    Table imported; // by project folder: a Table of the folders that it imports
} ProjectLinks;

Meanings callees_of(const Inquiry *inquiry, ProjectLinks *links, const Site *site);

#endif
