// Sorting and searching anything that has `items` and `len`. It may be empty.
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#define SORT(vec, compare)                                                                         \
    ((vec).len ? qsort((vec).items, (vec).len, sizeof *(vec).items, compare) : (void)0)

// A binary search. Declares `count` as the number of leading items for which `test` holds, where
// `item` points at the one in question. It must hold for none after those.
#define COUNT_LEADING(count, item, vec, test)                                                      \
    size_t count = 0;                                                                              \
    for (size_t unknown_ = (vec).len; unknown_;) {                                                 \
        size_t half_ = unknown_ / 2;                                                               \
        __typeof__(&*(vec).items) item = &(vec).items[(count) + half_];                            \
        bool holds_ = (test);                                                                      \
        (count) += holds_ ? half_ + 1 : 0;                                                         \
        unknown_ = holds_ ? unknown_ - half_ - 1 : half_;                                          \
    }

static inline int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

#endif
