// SDKs whose retries are set once for the whole program, and not on a client.
#ifndef JUDGE_CONFIGURED_H
#define JUDGE_CONFIGURED_H

#include "code/watched.h"

// Gives the calls of such SDKs the attempts that the program sets. `payments` has those of each of
// its files. Where several places set them, the greatest counts.
void apply_configured_retries(Judge *judge, const Payments *payments);

#endif
