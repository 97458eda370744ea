#!/bin/sh
# What users keep from a release goes on working. Each folder of tests/release has a project with
# its settings and patterns, and the baseline and JSON report which that release wrote for it.
# Never write those two again.
. "$(dirname "$0")/../lib.sh"

# values FILE: the keys of a report in order, one a line, with the values of all but the texts for
# people.
values() {
    sed -e 's/"message":"\([^"\\]*\(\\.\)*\)*"/"message"/g' -e 's/"notes":\[.*\],/"notes",/' "$1" |
        tr -d '{}[]' | tr ',' '\n'
}

for release in "$ROOT"/tests/release/*/; do
    rm -rf project && cp -R "$release/project" . && mkdir project/.git && cd project || exit

    scan --format json
    expect_status 1
    expect_err
    values "$OUT" >../now
    values "$release/report.json" >../kept
    check 'the report has fingerprints' grep -q fingerprint ../kept
    expect_out_lines "$(grep -c '' "$release/report.json")"
    run diff ../kept ../now
    check 'the report has only gained keys' not grep -q '^<' "$OUT"

    scan --baseline "$release/baseline"
    expect_status 0
    expect_out
    expect_err
    scan --write-baseline ../written
    check 'the baseline is written as it was' cmp ../written "$release/baseline"
    cd ..
done

finish
