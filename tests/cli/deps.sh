#!/bin/sh
# src/deps.sh, with a compiler and a package manager that only pretend.
. "$(dirname "$0")/../lib.sh"

write bin/cc <<'EOF'
#!/bin/sh
case $* in *-linih*) [ -e installed ] ;; esac
EOF
write bin/apt-get <<'EOF'
#!/bin/sh
[ "$1" = update ] || echo "$*" >>installed
EOF
write bin/sudo <<'EOF'
#!/bin/sh
exec "$@"
EOF
chmod +x bin/*

deps() {
    run env PATH="$SCRATCH/bin:$PATH" CC=cc sh "$ROOT/src/deps.sh" "$1"
}

deps check
expect_status 1
expect_err_has 'cannot be built without: libinih-dev'
expect_err_has 'make deps'
check 'a check installs nothing' [ ! -e installed ]

deps install
expect_status 0
deps install
check 'only what is missing is installed, once' \
    holds_lines installed 'install -y --no-install-recommends libinih-dev'
deps check
expect_status 0
expect_err

finish
