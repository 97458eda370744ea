# Add to .gitlab-ci.yml. Set the variables RETRYSTORM_URL to the git URL of retrystorm, and
# RETRYSTORM_REF to a tag, a branch or the full id of a commit. To fail only on new findings, run
#     retrystorm --write-baseline .retrystorm-baseline
# and commit that file, with `baseline = .retrystorm-baseline` in .retrystorm.ini.
retrystorm:
  image: debian:stable-slim
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
    - git init -q /tmp/retrystorm
    - git -C /tmp/retrystorm fetch -q --depth 1 "$RETRYSTORM_URL" "$RETRYSTORM_REF"
    - git -C /tmp/retrystorm checkout -q FETCH_HEAD
    - make -C /tmp/retrystorm -j4 deps install
  script:
    # GitLab compares this report with the target branch's, so it holds every finding.
    - retrystorm --fail-on never --no-baseline --format gitlab -o code-quality.json
    - retrystorm
  artifacts:
    when: always
    reports:
      codequality: code-quality.json
