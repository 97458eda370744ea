- id: retrystorm
  name: retrystorm
  description: Find paid LLM calls that are retried with no cap or no backoff. Builds the tool on first use.
  entry: config/pre-commit-hook --force-exclude
  language: script
  require_serial: true

- id: retrystorm-system
  name: retrystorm
  description: Find paid LLM calls that are retried with no cap or no backoff, with the retrystorm on PATH.
  entry: retrystorm --force-exclude
  language: system
  require_serial: true
