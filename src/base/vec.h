// Growable arrays in an arena. All zero is empty; a push may move the items.
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include "base/arena.h"

#define VEC(Type)                                                                                  \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t len, cap;                                                                           \
    }

// Doubles `*cap` and returns the items in their new place.
static inline void *vec_grow(Arena *arena, void *items, size_t *cap, size_t item_size) {
    size_t old_cap = *cap;
    *cap = old_cap ? old_cap * 2 : 4;
    return arena_grow(arena, items, old_cap * item_size, *cap * item_size);
}

// Evaluates `vec` more than once. The item must not itself push to `vec`.
#define PUSH(arena, vec, ...)                                                                      \
    ((vec)->len == (vec)->cap ? (void)((vec)->items = vec_grow(arena, (void *)(vec)->items,        \
                                                               &(vec)->cap, sizeof *(vec)->items)) \
                              : (void)0,                                                           \
     (vec)->items[(vec)->len] = (__VA_ARGS__), (void)(vec)->len++)

// Loops with `item` pointing at each element of anything that has `items` and `len`.
#define EACH(item, vec)                                                                            \
    for (__typeof__(&*(vec).items) item = (vec).items; item && item < (vec).items + (vec).len;     \
         item++)

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

#endif
