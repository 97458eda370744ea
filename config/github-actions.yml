# Save as .github/workflows/retrystorm.yml. Set the variables RETRYSTORM_URL to the git URL of
# retrystorm, and RETRYSTORM_REF to a tag, a branch or the full id of a commit.
# The upload needs code scanning, which a private repository has to turn on.
name: retrystorm
on:
  pull_request:
  push:
    branches: [main]
permissions:
  actions: read # for the upload, in a private repository
  contents: read
  security-events: write
jobs:
  scan:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 2 # a pull request is checked out as a merge, whose first parent is its base
      - name: Install retrystorm
        env:
          URL: ${{ vars.RETRYSTORM_URL }}
          REF: ${{ vars.RETRYSTORM_REF }}
        run: |
          git init -q "$RUNNER_TEMP/retrystorm"
          git -C "$RUNNER_TEMP/retrystorm" fetch -q --depth 1 "$URL" "$REF"
          git -C "$RUNNER_TEMP/retrystorm" checkout -q FETCH_HEAD
          make -C "$RUNNER_TEMP/retrystorm" -j4 deps all
          echo "$RUNNER_TEMP/retrystorm" >>"$GITHUB_PATH"
      - name: Annotate what the pull request changes
        if: github.event_name == 'pull_request'
        shell: bash # with pipefail, so that a failed diff is not taken for an empty one
        run: |
          # GitHub shows ten warnings of a step, so the job's summary lists them all.
          git diff HEAD^ | retrystorm --diff - --fail-on never | sed 's/^/    /' >>"$GITHUB_STEP_SUMMARY"
          git diff HEAD^ | retrystorm --diff - --format github
      - name: Scan everything
        if: github.event_name == 'push'
        run: |
          retrystorm --fail-on never --no-baseline --format sarif -o retrystorm.sarif
          mkdir -p .retrystorm-no-source
      - if: github.event_name == 'push'
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: retrystorm.sarif
          # Where it finds the source, the upload works out a fingerprint of its own for each alert,
          # warns that ours differs, and keeps ours.
          checkout_path: ${{ github.workspace }}/.retrystorm-no-source
