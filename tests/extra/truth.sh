#!/bin/sh
# The scanner's verdicts on generated retries agree with what the programs do when they are run.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

run python3 -B "$ROOT/tests/extra/truth" --seed 1 --count 1000 --retrystorm "$RETRYSTORM"
check 'at least 98% agree, and at most 0.2% are false warnings' [ "$status" -eq 0 ]
finish
