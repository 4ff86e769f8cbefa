{# The stages of a run, in order. Python and dbt each call them like this, and nothing else differs:

       check_options, open_catalogue, use_table or use_query, check_run
       in a short transaction:  upgrade the catalogue
       in one transaction:      start_run, count_next_level while run.lists, finish_run

   `run` is a dict that the stages fill. They reach the database through four functions that the
   host supplies: run_statement, fetch_rows, fetch_columns and fail. #}

{# Every check that needs no write. #}
{% macro check_run(run) -%}
{%- do sqlassoc.begin_checks(run, "rules") -%}
{%- do sqlassoc.check_baskets(run) -%}
{%- for name, sql in (run.options.measures or {}).items() -%}
    {%- set no_tables = "(select 1 as f11, 1 as f10, 1 as f01, 1 as f00)" -%}
    {%- do sqlassoc.fetch_columns(run, "check the measure " ~ sqlassoc.shown(name),
        sqlassoc.scored(no_tables, [], {name: sqlassoc.own_formula(sql)}) ~ " limit 0") -%}
{%- endfor -%}
{%- endmacro %}

{# Takes the run's name, reads the source and counts level 1. #}
{% macro start_run(run) -%}
{%- do sqlassoc.plan_results(run) -%}
{%- do sqlassoc.tune(run, "reading") -%}
{%- do sqlassoc.count_first_level(run) -%}
{%- do sqlassoc.tune(run, "counting") -%}
{%- endmacro %}

{# Derives the rules, and replaces the earlier results. #}
{% macro finish_run(run) -%}
{%- do sqlassoc.check_pairs_fit(run) -%}
{%- do sqlassoc.tune(run, "storing") -%}
{%- do sqlassoc.derive_rules(run) -%}
{%- do sqlassoc.label_levels(run) -%}
{%- do sqlassoc.restore_settings(run, ["min_parallel_table_scan_size", "default_statistics_target"]) -%}
{%- do sqlassoc.publish_results(run) -%}
{%- do sqlassoc.write_notes(run) -%}
{%- do sqlassoc.record_run(run, run.levels | map(attribute="size") | select | list, run.notes) -%}
{%- do sqlassoc.clean_up(run) -%}
{%- endmacro %}
