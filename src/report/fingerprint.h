// What tells a finding from every other, in any release and on any machine. Review tools keep
// fingerprints, so a change to how they are made reopens every alert.
#ifndef REPORT_FINGERPRINT_H
#define REPORT_FINGERPRINT_H

#include "report/report.h"
#include "report/root.h"

// Sets each fingerprint from the item's baseline line, and the number of its twins before it.
void set_fingerprints(Arena *arena, const Root *root, ReportItems items);

#endif
