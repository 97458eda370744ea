// qsort for a VEC, which may be empty.
#ifndef BASE_SORT_H
#define BASE_SORT_H

#include <stdint.h>
#include <stdlib.h>

#define SORT(vec, compare)                                                                         \
    ((vec).len ? qsort((vec).items, (vec).len, sizeof *(vec).items, compare) : (void)0)

static inline int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

#endif
