// The functions that a call may run. Where its receiver cannot be followed, a method is found by
// name alone, if the name or the receiver is telling enough and the projects are related.
#ifndef PAID_CALLEES_H
#define PAID_CALLEES_H

#include "names/resolve.h"
#include "program/projects.h"

Meanings callees_of(const Inquiry *inquiry, const ProjectGraph *graph, const Site *site);

#endif
