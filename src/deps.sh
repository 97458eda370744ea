#!/bin/sh
# usage: deps.sh check|install
# Finds which of the compiler, PCRE2 and inih are missing, by building against them with $CC and
# $FLAGS. `check` then names the packages and fails; `install` installs them.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# use MANAGER COMMAND COMPILER PCRE2 INIH: the first package manager that is here is the host's.
manager='' install='' compiler='a C compiler,' pcre2='PCRE2 (libpcre2-dev)' inih='inih (libinih-dev)'
use() {
    if [ -z "$manager" ] && command -v "$1" >/dev/null; then
        manager=$1 install="$1 $2" compiler=$3 pcre2=$4 inih=$5
    fi
}
use apt-get 'install -y --no-install-recommends' 'gcc libc6-dev' libpcre2-dev libinih-dev
use dnf 'install -y' gcc pcre2-devel inih-devel
use zypper '--non-interactive install' gcc pcre2-devel libinih-devel
use apk add 'gcc musl-dev' pcre2-dev inih-dev
use pacman '-S --needed --noconfirm' gcc pcre2 libinih

# builds HEADER EXPRESSION [LIBRARY]
builds() {
    printf '#define PCRE2_CODE_UNIT_WIDTH 8\n#include <%s>\nint main(void) { return %s; }\n' \
        "$1" "$2" >"$scratch/probe.c"
    # shellcheck disable=SC2086 # each may be several words, or none
    ${CC:-cc} ${FLAGS:-} -o "$scratch/probe" "$scratch/probe.c" ${3:-} >/dev/null 2>&1
}

find_missing() {
    missing=
    builds stdio.h 'puts("")' || missing="$missing $compiler"
    builds pcre2.h 'pcre2_config(0, 0)' -lpcre2-8 || missing="$missing $pcre2"
    builds ini.h 'ini_parse("", 0, 0)' -linih || missing="$missing $inih"
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

find_missing
if [ -n "$missing" ] && [ -n "$manager" ] && [ "$1" = install ]; then
    # One unreachable source fails the update, though the others may have all that is needed.
    [ "$manager" != apt-get ] || as_root apt-get update || true
    # shellcheck disable=SC2086 # lists of words
    as_root env DEBIAN_FRONTEND=noninteractive $install $missing
    find_missing
fi
[ -n "$missing" ] || exit 0

echo "retrystorm cannot be built without:$missing" >&2
[ -z "$manager" ] || [ "$1" = install ] || echo "Run 'make deps', or as root: $install$missing" >&2
echo "If they are installed in an unusual place, set CC, CPPFLAGS and LDFLAGS." >&2
exit 1
