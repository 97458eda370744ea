#!/bin/sh
# The commands of the CI jobs in config/, and the problem matcher for VS Code.
. "$(dirname "$0")/../lib.sh"
. "$ROOT/tests/retries.sh"
. "$ROOT/tests/git.sh"

github=$ROOT/config/github-actions.yml
PATH=$(dirname "$RETRYSTORM"):$PATH

# Both jobs fetch a tag, or a commit that no branch ends in.
echo first | write upstream/version
(cd upstream && commit_all && git tag v1 && echo second >version && commit_all)
for ref in v1 "$(git -C upstream rev-parse HEAD^)"; do
    rm -rf runner retrystorm && mkdir runner
    sed -n 's/^ *\(git .*RUNNER_TEMP.*\)/\1/p' "$github" >fetch
    sed -n 's|^ *- \(git .*\)/tmp/|\1|p' "$ROOT/config/gitlab-ci.yml" >>fetch
    url=file://$SCRATCH/upstream
    run env RUNNER_TEMP=runner URL="$url" REF="$ref" RETRYSTORM_URL="$url" RETRYSTORM_REF="$ref" \
        sh -e fetch
    run cat runner/retrystorm/version retrystorm/version
    expect_out first first
done

# step TITLE: runs the lines of that step of the GitHub job.
step() {
    sed -n "/name: $1/,/^      - /s/^          //p" "$github" >../step
    run env GITHUB_STEP_SUMMARY=../summary bash -eo pipefail ../step
}

mkdir project && cd project || exit
preamble >'a b.py'
commit_all
for number in 1 2 3 4 5 6 7 8 9 10 11; do
    endless "ask$number"
done >>'a b.py'
commit_all
step Annotate
expect_status 1
check 'the summary lists more than ten' [ "$(grep -c ': warning: ' ../summary)" -eq 11 ]
step 'Scan everything'
expect_status 0
shown=$(sed -n 's|.*checkout_path: .*}}/||p' "$github")
check 'the upload is shown an empty folder' rmdir "$shown"
check 'the upload may read the workflow' grep -q '^  actions: read' "$github"

{ preamble && endless ask && hasty tag; } >'a b.py'
write ../match.js <<'EOF'
const [task] = JSON.parse(require("fs").readFileSync(process.argv[2], "utf8").replace(/^\/\/.*/, "")).tasks;
const { pattern } = task.problemMatcher;
const output = require("child_process").execFileSync(task.command, task.args, { encoding: "utf8" });
for (const line of output.trim().split("\n")) {
  const match = new RegExp(pattern.regexp).exec(line);
  console.log(["file", "line", "column", "severity", "code"].map((key) => match[pattern[key]]).join());
}
EOF
run node ../match.js "$ROOT/config/vscode-tasks.json"
expect_out 'a b.py,7,20,warning,retry-storm' 'a b.py,13,20,info,retry-storm'

finish
