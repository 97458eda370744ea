#include "rules/stock.h"

#include "base/map.h"

// Adds a retry that runs the call, and those around that. One run of its work sends `below`.
static void add_layers(Arena *arena, Map *seen, PaidCall *record, const Cost *cost, Product below) {
    void **visitor = map_slot(arena, seen, cost, 0);
    if (*visitor == record)
        return;
    *visitor = record;
    const Retry *retry = cost->retry;
    Product within = product_times(below, attempts_of_retry(retry));
    PUSH(arena, &record->retries,
         (RetryRecord){retry->construct, retry->form, retry->policy.cap, retry->policy.attempts,
                       retry->policy.wait, product_times(within, cost->outer)});
    EACH (outer, cost->around)
        add_layers(arena, seen, record, *outer, within);
}

void add_paid_calls(Arena *arena, Costs costs, DirectCalls calls, PaidCalls *records) {
    Arena scratch = {0};
    Map nearest = {0}; // CostList, by Payment
    EACH (cost, costs) {
        EACH (payment, cost->reached) {
            CostList *list = map_obtain(&scratch, &nearest, *payment, 0, sizeof *list);
            PUSH(&scratch, list, cost);
        }
    }
    EACH (call, calls) {
        Product by_sdk = attempts_of_sdk(call->payment);
        PaidCall record = {.at = call->at,
                           .name = str_copy(arena, call->name),
                           .pattern = call->payment->pattern,
                           .model = str_copy(arena, call->model),
                           .sdk_attempts = call->payment->sdk_endless ? ATTEMPTS_UNKNOWN
                                                                      : call->payment->sdk_attempts,
                           .worst_case = by_sdk};
        const CostList *list = map_get(&nearest, call->payment, 0);
        Map seen = {0};
        for (size_t i = 0; list && i < list->len; i++)
            add_layers(arena, &seen, &record, list->items[i], by_sdk);
        EACH (retry, record.retries)
            record.worst_case = product_max(record.worst_case, retry->worst_case);
        PUSH(arena, records, record);
    }
    arena_free(&scratch);
}
