#!/bin/sh
# The [rules] section of the settings.
. "$(dirname "$0")/../lib.sh"

mkdir .git
write team/ask.py <<'END'
from openai import OpenAI
def ask(text):
    for _ in range(3):
        try:
            return OpenAI().responses.create(input=text)
        except Exception:
            pass
END
fingerprint() { sed 's/.*"fingerprint"//' "$OUT"; }

scan --write-baseline known
scan --format=json
expect_status 0
before=$(fingerprint)

printf '[rules]\nretry-storm = warning\n' | write .retrystorm.ini
scan
expect_status 1
expect_out_has ': warning: '
scan --severity=warning --format=github
expect_out_has '::warning '
scan --format=json
check 'the fingerprint is the same' [ "$(fingerprint)" = "$before" ]
scan --baseline known --prune-baseline
expect_status 0
expect_out
scan --write-baseline again
check 'so is the baseline' cmp -s known again

# A folder's word wins over the root's, and naming a rule turns it on.
printf '[rules]\nretry-storm = info\nRetry_Stacking = warning\n' | write team/.retrystorm.ini
scan
expect_status 1
expect_out_has 'info: OpenAI.responses.create is retried with no backoff'
expect_out_has 'warning: OpenAI.responses.create is retried on top'
scan --disable=retry-stacking
expect_status 0
printf '[rules]\nretry-storm = off\n' | write team/.retrystorm.ini
scan
expect_out

printf '[rules]\nstorm = info\n' | write team/.retrystorm.ini
scan
expect_status 2
expect_err_has "team/.retrystorm.ini:2: unknown rule: 'storm' is not retry-storm,"
printf '[rules]\nretry-storm = error\n' | write team/.retrystorm.ini
scan
expect_err_has "team/.retrystorm.ini:2: 'error' is not warning, info or off"

finish
