#include "rules/cost.h"

#include "base/map.h"

enum { MOST_HOPS = 256 };

// A paid call, or one that leads to it.
typedef struct Hop Hop;
typedef VEC(Hop *) Hops;
struct Hop {
    const Payment *payment;
    unsigned distance; // from the SDK; MOST_HOPS for any that is too far to follow
    CostList layers;   // the retries around it in its own function, inner ones first
    bool weighed;
    Product below;       // requests from one run of the call
    const Hop *next;     // the costliest call of its callee
    const Cost *visitor; // the last retry to come this way
};

typedef struct {
    Arena *arena;
    Map hops;     // by Payment
    Map in_scope; // Hops, by Symbol
} Scales;

Product attempts_of_retry(const Retry *retry) {
    const Policy *policy = &retry->policy;
    return (Product){policy->attempts, !policy->attempts, policy->cap == CAP_NONE,
                     policy->attempts && policy->by_default};
}

Product attempts_of_sdk(const Payment *payment) {
    return (Product){payment->sdk_attempts, !payment->sdk_attempts, false, payment->sdk_default};
}

static Hop *hop_of(Scales *scales, const Payment *payment) {
    Hop *hop = map_obtain(scales->arena, &scales->hops, payment, 0, sizeof *hop);
    if (hop->payment)
        return hop;
    hop->payment = payment;
    for (const Payment *on = payment->next; on && hop->distance < MOST_HOPS; on = on->next)
        hop->distance++;
    Hops *all = map_obtain(scales->arena, &scales->in_scope, payment->site->scope, 0, sizeof *all);
    PUSH(scales->arena, all, hop);
    if (payment->next && hop->distance < MOST_HOPS)
        hop_of(scales, payment->next);
    return hop;
}

// The calls of its callee, the nearest first. Only those nearer the SDK count, so no way goes
// round.
static Hops hops_after(Scales *scales, const Hop *hop) {
    Hops after = {0};
    if (!hop->payment->next || hop->distance == MOST_HOPS)
        return after;
    Hop *first = hop_of(scales, hop->payment->next);
    PUSH(scales->arena, &after, first);
    const Hops *all = map_get(&scales->in_scope, first->payment->site->scope, 0);
    EACH (other, *all)
        if (*other != first && (*other)->distance < hop->distance)
            PUSH(scales->arena, &after, *other);
    return after;
}

// A later retry around the same call holds an earlier one only if its lines do.
static bool holds(const Cost *outer, const Cost *inner) {
    return !outer ||
           (inner < outer && outer->retry->lines.first_line <= inner->retry->lines.first_line &&
            outer->retry->lines.last_line >= inner->retry->lines.last_line);
}

// Requests from one run of the call with its layers: those within `outer`, or all if that is NULL.
static Product weigh_hop(Scales *scales, Hop *hop, const Cost *outer) {
    if (!hop->weighed) {
        hop->weighed = true;
        hop->below = hop->payment->next ? (Product){.open = true} : attempts_of_sdk(hop->payment);
        Hops after = hops_after(scales, hop);
        EACH (next, after) {
            Product requests = weigh_hop(scales, *next, NULL);
            if (!hop->next || requests.at_least > hop->below.at_least) {
                hop->next = *next;
                hop->below = requests;
            }
        }
    }
    Product requests = hop->below;
    EACH (layer, hop->layers)
        if (holds(outer, *layer))
            requests = product_times(requests, attempts_of_retry((*layer)->retry));
    return requests;
}

static bool comes_back(const Payment *payment) {
    const Payment *on = payment->next;
    for (int hops = 0; on && hops < MOST_HOPS; on = on->next, hops++)
        if (on->site->scope == payment->site->scope)
            return true;
    return false;
}

// Tells the nearest retries below `hop` that `cost` runs them.
static void reach(Scales *scales, Cost *cost, Hop *hop, const Cost *outer) {
    if (hop->visitor == cost)
        return;
    hop->visitor = cost;
    bool met = false;
    EACH (layer, hop->layers) {
        CostList *around = &(*layer)->around;
        if (*layer == cost || !holds(outer, *layer))
            continue;
        met = true;
        if (!around->len || around->items[around->len - 1] != cost)
            PUSH(scales->arena, around, cost);
    }
    if (!hop->payment->next && !met)
        PUSH(scales->arena, &cost->reached, (Payment *)hop->payment);
    Hops after = met ? (Hops){0} : hops_after(scales, hop);
    EACH (next, after)
        reach(scales, cost, *next, NULL);
}

static void weigh_within(Scales *scales, Cost *cost) {
    const Hop *worst = NULL;
    Product below = {0};
    EACH (payment, cost->retry->payments) {
        if (worst && comes_back(*payment))
            continue;
        Hop *hop = hop_of(scales, *payment);
        Product requests = weigh_hop(scales, hop, cost);
        if (!worst || requests.at_least > below.at_least) {
            worst = hop;
            below = requests;
        }
        reach(scales, cost, hop, cost);
    }
    cost->within = product_times(attempts_of_retry(cost->retry), below);
    for (const Hop *hop = worst; hop; hop = hop->next) {
        cost->last = hop->payment;
        for (size_t i = hop->layers.len; i-- > 0;) {
            Cost *layer = hop->layers.items[i];
            if (layer != cost && holds(hop == worst ? cost : NULL, layer))
                PUSH(scales->arena, &cost->inner, layer);
        }
    }
}

typedef enum { OUTER_UNWEIGHED, OUTER_IN_HAND, OUTER_WEIGHED } Progress;

// Retries may run each other in a ring. The link that closes it is dropped.
static void weigh_outer(Costs costs, Progress *progress, Cost *cost, unsigned depth) {
    Progress *own = &progress[cost - costs.items];
    if (*own != OUTER_UNWEIGHED)
        return;
    *own = OUTER_IN_HAND;
    size_t kept = 0;
    EACH (outer, cost->around) {
        if (progress[*outer - costs.items] == OUTER_IN_HAND || depth == MOST_HOPS) {
            cost->outer.open = true;
            continue;
        }
        weigh_outer(costs, progress, *outer, depth + 1);
        Product runs = product_times(attempts_of_retry((*outer)->retry), (*outer)->outer);
        cost->outer = product_max(cost->outer, runs);
        cost->around.items[kept++] = *outer;
    }
    cost->around.len = kept;
    *own = OUTER_WEIGHED;
}

Costs weigh_retries(Arena *arena, Retries retries, Payments payments) {
    Scales scales = {.arena = arena};
    for (size_t i = 0; retries.len && i < payments.len; i++)
        if (!payments.items[i]->only_names)
            hop_of(&scales, payments.items[i]);
    Costs costs = {0};
    EACH (retry, retries)
        if (!retry->on_success)
            PUSH(arena, &costs, (Cost){.retry = retry});
    EACH (cost, costs) {
        EACH (payment, cost->retry->payments) {
            Hop *hop = hop_of(&scales, *payment);
            PUSH(arena, &hop->layers, cost);
        }
    }
    EACH (cost, costs)
        weigh_within(&scales, cost);
    Progress *progress = NEW_ARRAY(arena, Progress, costs.len);
    EACH (cost, costs)
        weigh_outer(costs, progress, cost, 0);
    return costs;
}
