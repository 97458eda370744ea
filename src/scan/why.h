// --why: what was made of the calls and constructs at one line.
#ifndef SCAN_WHY_H
#define SCAN_WHY_H

#include "paid/paid.h"
#include "rules/finding.h"

typedef struct {
    Worker *worker;
    const Program *program;
    FileId file;
    uint32_t line;
    Payments payments; // of the file
    Findings findings; // likewise
} LineQuestion;

// Adds at least one note, in `arena`, unless the file cannot be read.
void explain_line(const LineQuestion *question, Arena *arena, Notes *notes);

#endif
