// Standard error: messages from any thread, and on a terminal a line of progress beneath them.
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "base/str.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct {
    atomic_size_t files_read;
    atomic_bool analysing; // the files are all read

    pthread_mutex_t lock; // guards the rest
    pthread_cond_t stop_asked;
    pthread_t ticker;
    bool ticking, progress_shown;
} Console;

#define CONSOLE_INITIALIZER                                                                        \
    { .lock = PTHREAD_MUTEX_INITIALIZER, .stop_asked = PTHREAD_COND_INITIALIZER }

// Prints "retrystorm: message", made safe for a terminal.
void console_say(Console *console, Str message);

// Progress appears only after a second, and stopping it wipes it.
void console_start_progress(Console *console);
void console_stop_progress(Console *console);

// Whether escape sequences may be written to a descriptor.
bool is_smart_terminal(int descriptor);

#endif
