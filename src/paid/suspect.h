// A call that is being tried against the patterns. Its parts are traced only when asked for.
#ifndef PAID_SUSPECT_H
#define PAID_SUSPECT_H

#include "paid/paid.h"

typedef struct {
    const Inquiry *inquiry;
    const Site *site;
    TraceMode effort; // for the arguments
    Trace receiver;
    Str arguments;
} Suspect;

static inline Suspect suspect_of(const Inquiry *inquiry, const Site *site, TraceMode effort) {
    return (Suspect){.inquiry = inquiry, .site = site, .effort = effort};
}

static inline bool suspect_speaks_of(const Suspect *suspect, Evidence evidence, Str text) {
    return speaks_of(suspect->inquiry, suspect->site->scope, evidence, text);
}

const Trace *traced_receiver(Suspect *suspect);
// Of keyword arguments, only those are traced that may be a URL, a request or retry options.
Str traced_arguments(Suspect *suspect);
// What the file sets on the modules that the receiver comes from: `;.max_retries=0`.
Str module_settings(Suspect *suspect);
// All three together.
Str traced_call(Suspect *suspect);

// True also for a NULL marker.
bool suspect_is_marked(Suspect *suspect, const Regex *marker);
// Whether traced text leaves the host to a setting, and the code around is named for a local model.
bool is_named_local(const Suspect *suspect, Str traced);
bool is_own_function(const Suspect *suspect);

// The first condition of a pattern that a call fails.
typedef enum {
    OBJECTION_NONE,
    OBJECTION_CALL,
    OBJECTION_URL,
    OBJECTION_MARKER,
    OBJECTION_RECEIVER,
    OBJECTION_ARGUMENTS,
    OBJECTION_EXCEPT,
    OBJECTION_OWN_CODE,
    OBJECTION_LOCAL_MODEL,
} Objection;

Objection objection_to(Suspect *suspect, Str chain, const CallPattern *pattern);

// sdk_calls.c and senders.c: each fills in `*payment`, but for its site, if it returns true.
bool match_sdk_call(const Inquiry *inquiry, const Site *site, Payment *payment);
// `client.chat.bind(client)` stands for the method.
bool match_bound_call(const Inquiry *inquiry, const Site *site, Payment *payment);
// `llm(messages)` runs the object's call method. Only for a language in which that may be paid.
bool objects_may_be_paid(const Inquiry *inquiry, const Language *language);
bool match_object_call(const Inquiry *inquiry, const Site *site, Payment *payment);
bool match_request(const Inquiry *inquiry, const Site *site, Payment *payment);
// The call that is handed `reference`, if that is an endpoint's URL; or NULL.
const Site *match_url_receiver(const Inquiry *inquiry, const Site *reference, Payment *payment);

#endif
