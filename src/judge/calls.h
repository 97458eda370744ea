// What the code says about a call to an SDK or endpoint: which model it asks, and with which
// client.
#ifndef JUDGE_CALLS_H
#define JUDGE_CALLS_H

#include "code/watched.h"

typedef struct {
    const Payment *payment; // a call to an SDK
    Note built;             // where its client is built, and the name that is called there
} Client;

typedef VEC(Client) Clients;

// For the calls that `payments` lead to, if their SDK retries and the place is in sight.
Clients find_clients(Arena *arena, Judge *judge, Payments payments);

#endif
