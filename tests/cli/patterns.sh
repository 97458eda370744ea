#!/bin/sh
# Every built-in pattern, against the snippets in tests/patterns.
#
# `=== KIND NAME FILE` starts a snippet for the section [KIND NAME]. A comment `=> ...` says what is
# reported on its line, and no other line may be reported. It is either `paid`, for a call that the
# section matches, or a retry: its severity, its attempts if known, `permanent` if it repeats
# 400-class errors, and `N requests` if it stacks on other retries. A snippet may instead give
# each retry's policy, as `cap/attempts/wait` with `-` for an unknown number.
. "$(dirname "$0")/../lib.sh"

# Gives each snippet a folder, with `wanted` beside it, and lists them.
split_snippets() {
    awk '
        /^=== / {
            close(source); close(wanted)
            folder = FILENAME; sub(/.*\//, "", folder); folder = folder "-" FNR
            system("mkdir " folder)
            source = folder "/" $4; wanted = folder ".wanted"; line = 0
            print $2, $3, source
            next
        }
        { print >source; line++ }
        match($0, /(#|\/\/) => /) { print line, substr($0, RSTART + RLENGTH) >wanted }
    ' "$ROOT"/tests/patterns/*.txt
}

# An [http] section has no name in the list: the endpoint has.
paid_calls() {
    scan --no-context --list-calls "$@"
    [ "$kind" = http ] && tag='.*' || tag=$name
    sed "s/^[^:]*:\([0-9]*\):.* \[$tag\]\$/\1 paid/" "$OUT" | uniq
}

retries() {
    scan --no-context --all --enable=all "$@"
    awk -F: '
        /\[retry-storm\]$/ {
            verdict[$2] = verdict[$2] $4
            if (match($0, /up to [0-9]+ /)) verdict[$2] = verdict[$2] substr($0, RSTART + 5, RLENGTH - 6)
        }
        /\[retry-permanent-error\]$/ { permanent[$2] = " permanent" }
        /\[retry-stacking\]$/ && match($0, /[0-9]+ requests/) { cost[$2] = " " substr($0, RSTART, RLENGTH) }
        END { for (line in verdict) print line verdict[line] permanent[line] cost[line] }
    ' "$OUT" | sort -n
}

policies() {
    scan --no-context --all --format=json "$@"
    sed -n 's/"attempts":null/"attempts":-/
        s/.*"line":\([0-9]*\),"column".*"message".*"cap":"\([a-z]*\)","attempts":\([-0-9]*\),"wait":"\([a-z]*\)".*/\1 \2\/\3\/\4/p' "$OUT"
}

split_snippets >snippets
while read -r kind name source; do
    wanted=${source%/*}.wanted
    grep -q ' paid$' "$wanted" && observe=paid_calls || observe=retries
    grep -q / "$wanted" && observe=policies
    "$observe" "$source" >got
    check "[$kind $name] in tests/patterns/${source%/*} gives: $(cat "$wanted")" cmp -s "$wanted" got

    printf '[%s %s]\nenabled = false\n' "$kind" "$name" >off.ini
    "$observe" --patterns off.ini "$source" >got
    check "tests/patterns/${source%/*} depends on [$kind $name]" not cmp -s "$wanted" got
done <snippets

mkdir empty
scan --list-patterns empty
expect_out_has tenacity
cut -f 1,2 "$OUT" | grep -v '^evidence' >sections
while read -r kind name; do
    check "[$kind $name] has a snippet" grep -q "^$kind $name " snippets
done <sections

finish
