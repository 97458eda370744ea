# Both always run, since a commit that only deletes files or moves a submodule names no file.
- id: retrystorm
  name: retrystorm
  description: Find paid LLM calls that are retried with no cap or no backoff. Builds the tool on first use.
  entry: config/pre-commit-hook built
  language: script
  always_run: true
  require_serial: true

- id: retrystorm-system
  name: retrystorm
  description: Find paid LLM calls that are retried with no cap or no backoff, with the retrystorm on PATH.
  entry: config/pre-commit-hook system
  language: script
  always_run: true
  require_serial: true
