#include "rules/cost.h"

#include "base/map.h"

enum { MOST_HOPS = 256 };

// The retries around one payment, inner ones first, as indexes.
typedef VEC(size_t) Layers;

// By Payment.
static Map index_layers(Arena *arena, Retries retries) {
    Map map = {0};
    for (size_t i = 0; i < retries.len; i++) {
        EACH (payment, retries.items[i].payments) {
            Layers *layers = map_obtain(arena, &map, *payment, 0, sizeof *layers);
            PUSH(arena, layers, i);
        }
    }
    return map;
}

// Zero, for unknown, stays zero; so does a product too large to hold.
static uint64_t times(uint64_t a, uint64_t b) {
    uint64_t product = 0;
    return __builtin_mul_overflow(a, b, &product) ? 0 : product;
}

// A later retry around the same call holds an earlier one only if its lines do.
static bool encloses(const Retry *outer, const Retry *inner) {
    return outer->lines.first_line <= inner->lines.first_line &&
           outer->lines.last_line >= inner->lines.last_line;
}

static void add_inner(Arena *arena, Costs costs, size_t index, const Map *around) {
    Cost *cost = &costs.items[index];
    uint64_t runs = cost->retry->policy.attempts;
    const Payment *payment = cost->retry->payments.items[0];
    for (int hops = 0; payment && hops < MOST_HOPS; payment = payment->next, hops++) {
        const Layers *layers = map_get(around, payment, 0);
        for (size_t i = layers ? layers->len : 0; i-- > 0;) {
            Cost *inner = &costs.items[layers->items[i]];
            if (inner == cost || (!hops && (inner > cost || !encloses(cost->retry, inner->retry))))
                continue;
            PUSH(arena, &cost->inner, inner->retry);
            if (inner->outer && (!runs || runs > inner->outer))
                inner->outer = runs;
            runs = times(runs, inner->retry->policy.attempts);
        }
    }
    cost->cut_short = payment != NULL;
}

Costs weigh_retries(Arena *arena, Retries retries) {
    Map around = index_layers(arena, retries);
    Costs costs = {0};
    EACH (retry, retries)
        PUSH(arena, &costs, (Cost){.retry = retry, .outer = 1});
    for (size_t i = 0; i < costs.len; i++)
        add_inner(arena, costs, i, &around);
    return costs;
}

uint64_t cost_within(const Cost *cost) {
    uint64_t requests =
        times(cost->retry->policy.attempts, cost->retry->payments.items[0]->sdk_attempts);
    EACH (inner, cost->inner)
        requests = times(requests, (*inner)->policy.attempts);
    return cost->cut_short ? 0 : requests;
}

uint64_t cost_at_worst(const Cost *cost) {
    return times(cost_within(cost), cost->outer);
}
