#!/bin/sh
# Settings files: where they are found, what they change, and how they are refused.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"

settings() {
    printf '%s\n' "$@" >.retrystorm.ini
}

# refused CAUSE LINE...
refused() {
    cause=$1
    shift
    settings "$@"
    scan
    expect_status 2
    expect_out
    expect_err_has "retrystorm: .retrystorm.ini:$cause"
}

echo 'never read' >.retrystorm.ini
mkdir -p repo/.git && cd repo || exit 2
for file in a.py team/a.py team/old/a.py docs/a.py playground/a.py b.pyx; do
    { preamble && hasty ask; } | write $file
done

scan -l
expect_status 0
expect_out a.py playground/a.py team/a.py team/old/a.py

settings '[retrystorm]' 'version = 1' 'exclude = /a.py' '[skip]' 'examples = playground/, !docs/' \
    '[extensions]' '.PYX = python'
scan -l
expect_out b.pyx docs/a.py team/a.py team/old/a.py
scan -l --no-config
expect_out a.py playground/a.py team/a.py team/old/a.py

# A team's file adds to the root's, for its own folder, wherever the scan starts. Flags win.
printf 'fail-on = info\nexclude = ./old\n' >team/.retrystorm.ini
scan -l
expect_status 1
expect_out b.pyx docs/a.py team/a.py
scan docs
expect_status 0
scan --no-context team/a.py
expect_status 1
scan --fail-on=warning
expect_status 0
settings 'severity = warning'
scan team
expect_out
scan -l --severity=info team
expect_out team/a.py
settings 'disable = all'
echo 'enable = retry-storm' >team/.retrystorm.ini
scan -l
expect_out team/a.py team/old/a.py
scan --disable=retry-storm
expect_out

# --config stands in for them all, and its globs start at the repository's root.
printf 'exclude = /team/old\nno-skip = examples\n' | write ci/other.ini
scan -l --config ci/other.ini team docs
expect_out docs/a.py team/a.py
scan --config absent.ini
expect_status 2
expect_err 'retrystorm: absent.ini: No such file or directory'

# A team's broken file stops only that team's folder.
settings
echo 'oops = 1' >team/.retrystorm.ini
scan -l
expect_status 2
expect_out a.py playground/a.py
scan a.py
expect_status 0
rm team/.retrystorm.ini

# As a Windows editor saves it.
printf '\357\273\277[RetryStorm]\r\n  Fail_On = "Info" ; strict\r\n' >.retrystorm.ini
scan
expect_status 1

refused "2: unknown key 'failon'" '[retrystorm]' 'failon = info'
refused "1: 'error' is not warning, info or never" 'fail-on = error'
refused "1: 'storm' is not retry-storm" 'enable = storm'
refused '2: unknown section [settings]' '' '[settings]'
refused "2: unknown key: 'docs' is not hidden" '[skip]' 'docs = a'
refused "2: 'cobol' is not a language" '[extensions]' 'cbl = cobol'
refused '2: version 2 needs a newer retrystorm' 'novelty = 1' 'version = 2'
refused '1: start a comment after a value' 'exclude = old # for a while'
refused "1: 'team\\old': a glob has no" 'exclude = team\old'
refused '1: absent.ini: No such file or directory' 'patterns = absent.ini'
refused '3: ' '[call broken]' 'language = python' 'call = ('

# Patterns come from a settings file, from a file that it names, or from a flag.
gateway() {
    printf '[call %s]\nlanguage = python\nmarker = ^%s\\b\ncall = ask\n' "$1" "$1"
}
for name in inline named teams flagged; do
    { echo "import $name" && endless f | sed "s/client.chat.completions.create/$name.ask/"; } |
        write own/$name.py
done
{ echo 'patterns = ci/named.ini' && gateway inline && gateway idle; } >.retrystorm.ini
gateway named >ci/named.ini
gateway teams >own/.retrystorm.ini
gateway flagged >ci/flagged.ini
scan -l own
expect_out own/inline.py own/named.py own/teams.py
scan -l --stats --patterns ci/flagged.ini own
expect_out_lines 4
expect_err_has '.retrystorm.ini:6: [call idle] never matched'
expect_err_lacks '[call inline]'
scan --list-patterns
expect_out_has ci/named.ini:1
check 'no pattern is listed twice' [ -z "$(sort "$OUT" | uniq -d)" ]

# The commented example is valid with every line turned on.
sed 's/^;//' "$ROOT/config/retrystorm.ini" >.retrystorm.ini
gateway example >gateway.ini
scan --files docs/..
expect_status 0
expect_out_has b.pyx

finish
