#!/bin/sh
# However the corpus is saved, it gives the same findings on the same lines.
. "$(dirname "$0")/../lib.sh"

# findings_in FOLDER: without their columns, which count bytes.
findings_in() {
    cd "$SCRATCH/$1" && scan --all --enable=all --no-skip=all
    cd "$SCRATCH" && cut -d: -f1,2,4- "$OUT" >"$1.findings"
}

# saved_with NAME FILES FILTER...: passes each file in the list FILES through the filter.
saved_with() {
    name=$1 files=$2
    shift 2
    cp -R clean "$name"
    while read -r file; do
        "$@" <"clean/$file" >"$name/$file"
    done <"$files"
    check "$name changes the files" not diff -r clean "$name" >/dev/null
    findings_in "$name"
    expect_err
    run diff clean.findings "$name.findings"
    expect_out
}

with_mark() {
    printf '\357\273\277' && cat
}

without_final_newline() {
    printf '%s' "$(cat)"
}

# Blank lines become the markers, so that no line moves.
with_conflicts() {
    awk 'BEGIN { split("<<<<<<< HEAD,=======,>>>>>>> it\047s (theirs", marker, ",") }
        { print $0 == "" ? marker[blanks++ % 3 + 1] : $0 }'
}

# as_utf16 ORDER
as_utf16() {
    with_mark | iconv -f UTF-8 -t "UTF-16$1"
}

cp -R "$ROOT/corpus" clean
(cd clean && find . -type f) >all
(cd clean && "$RETRYSTORM" --files --no-skip=all) >sources
findings_in clean
check 'the corpus has findings' [ -s clean.findings ]

tab=$(printf '\t')
saved_with crlf all awk -v ORS='\r\n' 1
saved_with lone-cr sources tr '\n' '\r'
saved_with byte-order-mark all with_mark
saved_with no-final-newline all without_final_newline
saved_with trailing-space sources sed "s/[;:{]\$/& $tab/"
saved_with tabs sources sed "s/^        /$tab/"
saved_with wide-spaces sources sed "s/ = /$(printf '\302\240=\343\200\200')/"
saved_with form-feeds sources sed "s/^\$/$(printf '\f')/"
saved_with conflicts sources with_conflicts
saved_with latin-1 sources sed "s/expect:/$(printf 'd\351j\340 vu') &/"
saved_with gbk sources sed "s/expect:/$(printf '\326\330\312\324\201\140\201\173') &/"
saved_with identifiers sources sed "s/\\([( \$]pr\\)o\\(mpt[,): ]\\)/\\1$(printf '\303\270')\\2/g"
if command -v iconv >/dev/null; then
    saved_with utf-16le all as_utf16 LE
    saved_with utf-16be all as_utf16 BE
fi

finish
