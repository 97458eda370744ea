// What the code says about a call to an SDK or endpoint: which model it asks, and with which
// client.
#ifndef JUDGE_CALLS_H
#define JUDGE_CALLS_H

#include "code/watched.h"

typedef struct {
    const Payment *payment; // a call to an SDK
    Note built;             // where its client is built, and the name that is called there
    Extent lines;           // of that statement
} Client;

typedef VEC(Client) Clients;

// For the calls that `payments` lead to, if their SDK retries and the place is in sight.
Clients find_clients(Arena *arena, Judge *judge, Payments payments);

// A call that matched a pattern.
typedef struct {
    const Payment *payment;
    Place at;
    Extent lines;
    uint64_t content; // as in a Retry
    Str name;
    Str model;     // empty if unknown
    Client client; // `built.text` is empty if it is out of sight
} DirectCall;

typedef VEC(DirectCall) DirectCalls;

// Of a file's `payments`, those to an SDK or endpoint: all, or those whose SDK may send more than
// `most` requests. They live in `arena`.
DirectCalls describe_calls(Arena *arena, Judge *judge, Payments payments, bool all, uint64_t most);

#endif
