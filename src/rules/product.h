// A number of requests: the product of the attempts of several layers, of which some may be
// unknown.
#ifndef RULES_PRODUCT_H
#define RULES_PRODUCT_H

#include <stdbool.h>
#include <stdint.h>

// Where a product stops growing. A reader with signed 64-bit numbers can still hold it.
#define PRODUCT_CEILING ((uint64_t)INT64_MAX)

// All zero is the product of no factors.
typedef struct {
    uint64_t at_least; // the product of the known factors; 0 if there is none
    bool open;         // some factor is unknown or endless, or the ceiling was reached
    bool endless;      // some layer has no cap
    bool by_default;   // some factor is the default of a setting
} Product;

Product product_times(Product a, Product b);

// The greater, which is open or endless if either is.
Product product_max(Product a, Product b);

// 0 if it is open.
static inline uint64_t product_exact(Product product) {
    return product.open ? 0 : product.at_least;
}

#endif
