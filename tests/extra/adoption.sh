#!/bin/sh
# A new user's first afternoon: install, scan, record a baseline, and catch only what is new.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"
. "$ROOT/tests/git.sh"

# adopt PREFIX
adopt() {
    RETRYSTORM=$1/bin/retrystorm
    mkdir "$1-project" && cd "$1-project" || exit
    { preamble && endless summarise && hasty classify; } | write app/old.py
    { preamble && sound translate && sound embed; } | write app/good.py
    scan
    expect_status 1
    expect_at app/old.py:7 app/old.py:13

    scan --write-baseline .retrystorm-baseline
    commit_all
    scan --baseline .retrystorm-baseline
    expect_status 0
    expect_out

    edit app/old.py 3G # a blank line, which moves the known findings
    endless draft >>app/old.py
    edit app/good.py 12,13d
    scan --baseline .retrystorm-baseline
    expect_status 1
    expect_at app/good.py:8 app/old.py:20
    git diff >../change.diff
    scan --diff - <../change.diff
    expect_status 1
    expect_at app/good.py:8 app/old.py:20
    cd "$SCRATCH" || exit
}

copy_source upstream
run make -C upstream dist
expect_status 0
mkdir unpacked && tar -C unpacked -xzf upstream/retrystorm-*.tar.gz
run make -C unpacked/retrystorm-* deps run install PREFIX="$SCRATCH/from-tarball"
expect_status 0
expect_out_has '[retry-storm]'
adopt "$SCRATCH/from-tarball"
run make -C unpacked/retrystorm-* test
expect_status 0

git clone -q "file://$SCRATCH/upstream" clone
run make -C clone deps install PREFIX="$SCRATCH/from-git"
expect_status 0
adopt "$SCRATCH/from-git"

run make -C clone install DESTDIR="$SCRATCH/stage area" PREFIX=/usr
for file in bin/retrystorm share/man/man1/retrystorm.1 share/man/man5/retrystorm.ini.5 \
    share/bash-completion/completions/retrystorm share/zsh/site-functions/_retrystorm \
    share/doc/retrystorm/examples/retrystorm.ini share/doc/retrystorm/evidence.ini; do
    check "$file is installed" [ -s "stage area/usr/$file" ]
done
run make -C clone uninstall DESTDIR="$SCRATCH/stage area" PREFIX=/usr
run find 'stage area' -type f
expect_out

finish
