#!/bin/sh
# Real parsers read every format. `.ci/run tools` fetches the SARIF schema.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

: "${SARIF_SCHEMA:=$ROOT/build/sarif/package/lib/schemas/sarif-2.1.0-rtm.5.json}"

# Debian's own Python, which sees Debian's python3-jsonschema.
valid_sarif() {
    /usr/bin/python3 -m jsonschema --instance "$1" "$SARIF_SCHEMA"
}

# save NAME PATH: the same scan in each format.
save() {
    for format in text json sarif github gitlab; do
        scan --enable all --all --unused-ignores --format $format -o "../$1.$format" "$2"
    done
    check "$1: SARIF fits its schema" valid_sarif "../$1.sarif"
    run jq -s length "../$1.json"
    expect_status 0
    count=$(cat "$OUT")
    run jq '.runs[0].results | length' "../$1.sarif"
    expect_out "$count"
    run jq 'map(.fingerprint) | unique | length' "../$1.gitlab"
    expect_out "$count"
    run grep -hc '' "../$1.text" "../$1.github"
    expect_out "$count" "$count"
}

mkdir .git empty
save nothing empty
check 'nothing is found' [ "$count" -eq 0 ]

odd=$(printf 'a "b" 5%%,\n::error::\033[2J\377#?.py')
{ preamble && endless ask && endless copy ask && hasty tag && sound fine; } | write "odd/$odd"
echo '# retrystorm: ignore[{0}"]' >odd/unused.py
save odd odd
check 'each kind of item is found' [ "$count" -ge 5 ]
check 'no format holds an escape or a stray byte' not grep -q '[^ -~]' ../odd.*
check 'no annotation is forged' not grep -v '^::\(warning\|notice\) file=odd/' ../odd.github

# The schema accepts a URI that is not encoded.
run jq -r '[.. | .uri? | strings] | unique[]' ../odd.sarif
expect_out 'odd/a%20%22b%22%205%25%2C%0A%3A%3Aerror%3A%3A%1B%5B2J%FF%23%3F.py' odd/unused.py
# shellcheck disable=SC2016 # a variable of jq
run jq '.runs[0] | .tool.driver.rules as $rules | all(.results[]; $rules[.ruleIndex].id == .ruleId)' \
    ../odd.sarif
expect_out true

cp -R "$ROOT/corpus" corpus
save corpus corpus
check 'the corpus has findings' [ "$count" -gt 0 ]

finish
