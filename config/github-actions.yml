# Save as .github/workflows/retrystorm.yml. Set the variables RETRYSTORM_URL to the git URL of
# retrystorm, and RETRYSTORM_REF to a tag or branch of it.
name: retrystorm
on:
  pull_request:
  push:
    branches: [main]
permissions:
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
          git clone --depth 1 --branch "$REF" "$URL" "$RUNNER_TEMP/retrystorm"
          make -C "$RUNNER_TEMP/retrystorm" -j4 deps all
          echo "$RUNNER_TEMP/retrystorm" >>"$GITHUB_PATH"
      - name: Annotate what the pull request changes
        if: github.event_name == 'pull_request'
        shell: bash # with pipefail, so that a failed diff is not taken for an empty one
        run: git diff HEAD^ | retrystorm --diff - --format github
      - name: Scan everything
        if: github.event_name == 'push'
        run: retrystorm --fail-on never --format sarif -o retrystorm.sarif
      - if: github.event_name == 'push'
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: retrystorm.sarif
