#include "cli/console.h"

#include "report/escape.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#define WIPE_LINE "\r\033[K"

bool is_smart_terminal(int descriptor) {
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static void wipe_progress(Console *console) {
    if (console->progress_shown)
        fputs(WIPE_LINE, stderr);
    console->progress_shown = false;
}

void console_say(Console *console, Str message) {
    Arena arena = {0};
    pthread_mutex_lock(&console->lock);
    wipe_progress(console);
    fprintf(stderr, "retrystorm: %s\n", terminal_safe(&arena, message).ptr);
    pthread_mutex_unlock(&console->lock);
    arena_free(&arena);
}

static void *tick(void *argument) {
    Console *console = argument;
    struct timespec next;
    timespec_get(&next, TIME_UTC);
    pthread_mutex_lock(&console->lock);
    for (unsigned seconds = 1; console->ticking; seconds++) {
        next.tv_sec++;
        while (console->ticking &&
               pthread_cond_timedwait(&console->stop_asked, &console->lock, &next) == 0)
            continue;
        if (!console->ticking)
            break;
        fprintf(stderr, WIPE_LINE "%zu files read%s (%u s)", (size_t)console->files_read,
                console->analysing ? "; following calls" : "", seconds);
        console->progress_shown = true;
    }
    pthread_mutex_unlock(&console->lock);
    return NULL;
}

void console_start_progress(Console *console) {
    pthread_mutex_lock(&console->lock);
    console->ticking = is_smart_terminal(STDERR_FILENO) &&
                       pthread_create(&console->ticker, NULL, tick, console) == 0;
    pthread_mutex_unlock(&console->lock);
}

void console_stop_progress(Console *console) {
    pthread_mutex_lock(&console->lock);
    bool was_ticking = console->ticking;
    console->ticking = false;
    wipe_progress(console);
    pthread_cond_signal(&console->stop_asked);
    pthread_mutex_unlock(&console->lock);
    if (was_ticking)
        pthread_join(console->ticker, NULL);
}
