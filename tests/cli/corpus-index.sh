#!/bin/sh
# corpus/INDEX.md lists every case, and names nothing else.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

index=$ROOT/corpus/INDEX.md
(cd "$ROOT/corpus" && printf '%s\n' */*) | sed '/^sample\//d; s|.*/||' >files
sed 's/\..*//' files >cases
# Each name as a regular expression.
grep '^|' "$index" | awk -F'`' '{ for (i = 2; i < NF; i += 2) print $i }' | sed 's/\*/.*/g' >names

unlisted=$(grep -vxf names cases | sort -u)
check "corpus/INDEX.md has a row for: $unlisted" [ -z "$unlisted" ]
while read -r name; do
    check "there is a case $name" grep -qx -e "$name" cases
done <names

sed -n '/^## In all nine/,/^## /p' "$index" | awk -F'`' '/^\|/ && NF > 2 { print $2 }' >everywhere
check 'some mechanisms are in all languages' [ -s everywhere ]
while read -r name; do
    for extension in py '[jt]s' go java kt cs rb rs php; do
        check "there is a case $name.$extension" grep -qx -e "$name\.$extension" files
    done
done <everywhere
finish
