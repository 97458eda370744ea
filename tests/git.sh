# shellcheck shell=sh
# Repositories, for the tests that may use git.

# Makes the working directory a git repository that holds all its files.
commit_all() {
    git init -q && git add -A &&
        git -c user.name=test -c user.email=test@example.com commit -qm 'Add everything'
}

# copy_source FOLDER: a git repository of retrystorm as it is now, committed or not. Builds that
# follow are a user's own, apart from the make that runs the tests, and unoptimised to save time.
copy_source() {
    mkdir "$1"
    tar -C "$ROOT" -cf - --exclude=./.git --exclude=./build --exclude='./retrystorm*' . |
        tar -C "$1" -xf -
    (cd "$1" && commit_all)
    unset BUILD MAKELEVEL
    MAKEFLAGS=-sj$(getconf _NPROCESSORS_ONLN) CFLAGS=-O0
    export MAKEFLAGS CFLAGS
}
