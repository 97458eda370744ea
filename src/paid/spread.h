// From the calls that match a pattern up to everything that leads to them.
#ifndef PAID_SPREAD_H
#define PAID_SPREAD_H

#include "paid/paid.h"
#include "program/projects.h"

// `payments` runs parallel to the program's summaries and holds each file's direct payments. The
// indirect ones are added, each by its shortest way to an SDK, and every list is left in order.
void spread_payments(Arena *arena, const Inquiry *inquiry, const ProjectGraph *graph,
                     Payments *payments);

// Whether a lambda runs as part of the code around it, rather than being kept for a later event.
bool lambda_runs_in_place(const Inquiry *inquiry, const Symbol *lambda);

#endif
