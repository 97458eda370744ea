#!/bin/sh
# Seeded random ignore files must leave the same files as they do for `git check-ignore`.
. "$(dirname "$0")/../lib.sh"

git init -q
for folder in . a b a/a a/b 'a/b/a b' ab ab/b; do
    for name in a.py b.py ab.py 'a b.py' '[a].py' '!a.py' '#a.py' A.py; do
        write "$folder/$name" </dev/null
    done
done
find . -name '*.py' | sed 's|^\./||' | sort >.git/all

# A run of stars is always a whole name, since versions of git differ on `a**/b`.
random_globs() {
    awk -v seed="$1" 'BEGIN {
        srand(seed)
        count = split("a|b|ab|*|**|?|a*|*b|*.py|a.py|?.py|[ab].py|[!a]*|[a-b]|[[:upper:]].py|" \
            "\\[a].py|\\!a.py|\\#a.py|#a.py|a b|a\\ b.py|*a*.p?|[a|[]a]*", names, "|")
        for (lines = 1 + int(rand() * 5); lines; lines--) {
            glob = (rand() < 0.3 ? "!" : "") (rand() < 0.2 ? "/" : "")
            glob = glob names[1 + int(rand() * count)]
            while (rand() < 0.4)
                glob = glob "/" names[1 + int(rand() * count)]
            print glob (rand() < 0.15 ? "/" : "") (rand() < 0.1 ? "  " : "")
        }
    }'
}

for seed in $(seq 300); do
    random_globs "$seed" >.gitignore
    random_globs "1000$seed" >a/.gitignore
    random_globs "2000$seed" | head -n 1 | write .git/info/exclude
    run git -c core.excludesFile=/dev/null -c core.ignoreCase=false check-ignore --stdin <.git/all
    comm -13 "$OUT" .git/all >.git/kept
    scan --files
    check "seed $seed: $(cat .gitignore a/.gitignore .git/info/exclude)" cmp -s .git/kept "$OUT"
done

finish
