#!/bin/sh
# Each fuzz target survives its seeds, and every input that once crashed it.
. "$(dirname "$0")/../lib.sh"

for source in "$ROOT"/tests/fuzz/*.c; do
    target=$(basename "$source" .c)
    for inputs in "$ROOT/tests/fuzz/seeds/$target" "$ROOT/corpus/$target" \
        "$ROOT/tests/fuzz/crashes/$target"; do
        [ -d "$inputs" ] || continue
        run find -L "$inputs" -type f -exec "$BUILD/tests/fuzz/$target" {} +
        expect_status 0
    done
done
finish
