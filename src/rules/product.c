#include "rules/product.h"

Product product_times(Product a, Product b) {
    Product product = {a.at_least ? a.at_least : b.at_least, a.open || b.open,
                       a.endless || b.endless, a.by_default || b.by_default};
    if (a.at_least && b.at_least &&
        (__builtin_mul_overflow(a.at_least, b.at_least, &product.at_least) ||
         product.at_least > PRODUCT_CEILING)) {
        product.at_least = PRODUCT_CEILING;
        product.open = true;
    }
    return product;
}

Product product_max(Product a, Product b) {
    Product greater = b.at_least > a.at_least ? b : a;
    greater.open = a.open || b.open;
    greater.endless = a.endless || b.endless;
    return greater;
}
