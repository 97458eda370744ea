#!/bin/sh
# The check in `make lint` that keeps the folders of src in their order.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

write src/README.md <<'END'
| folder | what it does |
| --- | --- |
| `low` | knows nothing of `high` |
| `high` | builds on it |

| to add | write |
| --- | --- |
| `other` | this table gives no order |
END
echo '#include <sys/stat.h>' | write src/low/low.h
printf '#include "high/high.h"\n#include "low/low.h"\n' | write src/high/high.c
run "$ROOT/tests/layers" src
expect_status 0
expect_err

printf '#include "low/low.h"\n#include "high/high.h"\n' | write src/low/low.c
run "$ROOT/tests/layers" src
expect_status 1
expect_err 'src/low/low.c:2: low includes high, which comes later'

mv src/high src/tall
run "$ROOT/tests/layers" src
expect_status 1
expect_err_has 'src/README.md: the table of folders lacks tall'
expect_err_has 'src/README.md: there is no folder high'
finish
