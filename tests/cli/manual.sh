#!/bin/sh
# The man pages keep in step with the option table and the built-in skips.
. "$(dirname "$0")/../lib.sh"

scan --help
expect_status 0
check 'the help fits 80 columns' not grep -q '.\{81\}' "$OUT"
sed -n 's/^ \{2,6\}\(\(-., \)\{0,1\}--[a-z-]*\).*/\1/p' "$OUT" >in-help
sed -n 's/^ \{30,\}//p' "$OUT" | tr -s ', ' '\n' >words
sed -n -e 's/^\.It Fl \(.\) , \(-[a-z-]*\).*/-\1, -\2/p' -e 's/^\.It Fl \(-[a-z-]*\).*/-\1/p' \
    "$ROOT/man/retrystorm.1" >in-manual
check 'the help lists options' grep -q '^-h, --help$' in-help
run diff in-help in-manual
expect_out

missing=
while read -r word; do
    grep -qE "^\.(It .*)?Cm( .*)? $word( |\$)" "$ROOT/man/retrystorm.1" || missing="$missing $word"
done <words
check "the manual has each option's words, but for:$missing" [ -z "$missing" ]

sed -n '/^static.*default_skips/,/^}/s/[^"]*"\([^"]*\)".*/\1/p' "$ROOT/src/settings/defaults.c" |
    tr -s ' ' '\n' >in-code
sed -n '/^\.Bd -literal -compact/,/^\.Ed/p' "$ROOT/man/retrystorm.ini.5" |
    sed -e '/^\./d' -e 's/^\\&//' | tr -s ' ' '\n' >in-manual
check 'the code lists skips' grep -q '^node_modules/$' in-code
run diff in-code in-manual
expect_out

sed -n 's/^ *X([A-Z_]*, "\(.*\)").*/\1/p' "$ROOT/src/patterns/evidence.h" | sort >in-code
sed -n '/^\.Ss The \[evidence\]/,/^\.Sh/s/^\.It Ic //p' "$ROOT/man/retrystorm-patterns.5" |
    tr -s ', ' '\n' | sort >in-manual
run diff in-code in-manual
expect_out

finish
