#!/bin/sh
# Minimal hosts: a static build in an empty chroot, no executable memory, and musl.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

{ preamble && endless ask; } | write jail/src/a.py

run make -C "$ROOT" static BUILD="$BUILD"
expect_status 0
cp "$ROOT/retrystorm-static" jail/retrystorm
check 'the static build is under 2.5 MB' [ "$(wc -c <jail/retrystorm)" -lt 2500000 ]
if [ "$(id -u)" -eq 0 ]; then
    run chroot jail /retrystorm src
else
    run unshare --map-root-user --root=jail /retrystorm src
fi
expect_status 1
expect_at src/a.py:7

# PCRE2 must then interpret the patterns.
scan --enable all "$ROOT/corpus"
cp "$OUT" with-jit
run "$BUILD/tests/tools/deny_jit" "$RETRYSTORM" --enable all "$ROOT/corpus"
expect_status 1
check 'findings are the same without the JIT' cmp -s "$OUT" with-jit

# Debian's PCRE2 does not link with musl, so only compile. No header of glibc may be in reach.
mkdir include && cp /usr/include/pcre2.h /usr/include/ini.h include
run make -C "$ROOT" BUILD="$SCRATCH/musl" CC=musl-gcc CFLAGS="-O0 -Werror -I$SCRATCH/include" \
    DEPS=true "$SCRATCH/musl/libretrystorm.a" "$SCRATCH/musl/src/main.o"
expect_status 0

finish
