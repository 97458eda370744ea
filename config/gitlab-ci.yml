# Add to .gitlab-ci.yml. Set the variables RETRYSTORM_URL to the git URL of retrystorm, and
# RETRYSTORM_REF to a tag or branch of it. Then record today's findings, and commit the file:
#     retrystorm --write-baseline .retrystorm-baseline
retrystorm:
  image: debian:stable-slim
  before_script:
    - apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
    - git clone --depth 1 --branch "$RETRYSTORM_REF" "$RETRYSTORM_URL" /tmp/retrystorm
    - make -C /tmp/retrystorm -j4 deps install
  script:
    # GitLab compares this report with the target branch's, so it holds every finding.
    - retrystorm --fail-on never --format gitlab -o code-quality.json
    - retrystorm --baseline .retrystorm-baseline
  artifacts:
    when: always
    reports:
      codequality: code-quality.json
