// --why: what the scan has to say about a line, after what the walk has to say about its file.
#ifndef CLI_WHY_H
#define CLI_WHY_H

#include "cli/options.h"

// Returns what is wrong with the path that is asked about, or nothing.
Str check_why(Arena *arena, const Options *options);

// Prints the answer. Returns an error, or nothing.
Str answer_why(Arena *arena, SettingsStore *settings, const Options *options, Inventory *inventory,
               Notes answers, Report *report);

#endif
