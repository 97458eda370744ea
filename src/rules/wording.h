// The parts that the findings of all rules are put together from. All of it lives in `arena`.
#ifndef RULES_WORDING_H
#define RULES_WORDING_H

#include "base/buffer.h"
#include "rules/cost.h"
#include "rules/finding.h"

// What all findings of a retry share, with the start of the explanation.
Finding finding_for(Arena *arena, const Cost *cost, RuleId rule, Severity severity);

// These copy the text.
void explain(Arena *arena, Finding *finding, Place at, Str text);
void explain_all(Arena *arena, Finding *finding, Notes notes);

// Where the inner retries are, and what the worst case comes to.
void explain_layers(Arena *arena, Finding *finding, const Cost *cost);
void explain_worst_case(Arena *arena, Finding *finding, const Cost *cost);

// Adds "(loop at line 6)", or "(tenacity decorator at line 6)".
Str end_message(Buffer *message, const Retry *retry);

// "12 requests", "at least 12 requests", "12 requests by default"
void add_requests(Buffer *text, Product requests);

// "4 attempts × 3 in the OpenAI SDK = 12 requests"
void add_product(Buffer *text, const Cost *cost);

// "the loop at src/llm.py:6"
Str name_of_layer(Arena *arena, const Retry *retry);

// Whether the SDK retries, and its pattern says how to turn that off.
bool can_turn_off(const Payment *payment);

// That of the cost's last call; NULL if it is out of sight.
const Client *client_of(const Cost *cost);

// Points at the client, as the place to turn the retries off.
void explain_client(Arena *arena, Finding *finding, const Cost *cost);

#endif
