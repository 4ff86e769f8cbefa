name: sqlassoc
config-version: 2
require-dbt-version: [">=1.10.5", "<1.13.0"]

macro-paths: [sql]
# This package has macros only. tests/ is pytest's.
test-paths: []
model-paths: []

on-run-start:
  - "{{ sqlassoc.prepare_catalogues() }}"
on-run-end:
  - "{{ sqlassoc.name_failed_steps() }}"
