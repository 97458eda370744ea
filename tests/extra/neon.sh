#!/bin/sh
# The sieve's own test, built for AArch64 and run under qemu, so that it covers the NEON search.
. "$(dirname "$0")/../lib.sh"

run aarch64-linux-gnu-gcc -std=c11 -D_GNU_SOURCE -O2 -Wall -Wextra -Wconversion -Werror -static \
    -I"$ROOT/src" -I"$ROOT/tests" -o sieve "$ROOT/tests/unit/sieve.c" "$ROOT"/src/sieve/sieve.c "$ROOT"/src/sieve/search*.c \
    "$ROOT/src/base/arena.c" "$ROOT/src/base/buffer.c" "$ROOT/src/base/str.c"
expect_status 0
run qemu-aarch64 ./sieve
expect_status 0
expect_out_has 'sieve: NEON'

finish
