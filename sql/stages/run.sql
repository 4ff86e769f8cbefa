{# The stages of a run, in order. Python and dbt each call them like this, and nothing else differs:

       check_options, open_catalogue, use_table or use_query, check_run
       in a short transaction:  upgrade the catalogue
       in one transaction:      start_run, count_next_level while run.lists, finish_run

   `run` is a dict that the stages fill. They reach the database through four functions that the
   host supplies: run_statement, fetch_rows, fetch_columns and fail. #}

{# Every check that needs no write. #}
{% macro check_run(run) -%}
{%- do sqlassoc.begin_checks(run, "rules") -%}
{%- do sqlassoc.dialect("resource_limits", run, {}) -%}
{%- do sqlassoc.check_baskets(run) -%}
{%- if run.options.hierarchy %}{% do sqlassoc.check_hierarchy(run) %}{% endif -%}
{%- do sqlassoc.ranking_formula(run, run.options.rank_by) if run.options.top_k -%}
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
{%- do sqlassoc.read_rows(run) -%}
{%- do sqlassoc.count_rows(run) -%}
{%- if run.options.hierarchy %}{% do sqlassoc.read_hierarchy(run) %}{% endif -%}
{%- do sqlassoc.check_named_items(run) -%}
{%- do sqlassoc.set_thresholds(run) -%}
{%- if run.options.label -%}
    {%- do run.update(labels=sqlassoc.materialize(run, "choose labels", sqlassoc.commonest_labels(run.rows))) -%}
{%- endif -%}
{%- do run.update(keys_in_rows=run.basket_keys + (["segment"] if run.by else [])) -%}
{%- set rows = sqlassoc.materialize(run, "find each row's segment",
    sqlassoc.rows_in_segments(run.rows, run.segments, run.by_keys, ["segment"])) if run.by else run.rows -%}
{%- do run.update(counted_rows=sqlassoc.counted_rows(run, rows, run.keys_in_rows + (["amount"] if run.options.value else []))) -%}
{%- do sqlassoc.count_first_level(run) -%}
{%- endmacro %}

{# Once no level is left, sets run.stored to the queries of the run's tables. top_k may start over. #}
{% macro conclude_levels(run) -%}
{%- if run.focus and run.levels[2:] %}{% do sqlassoc.count_subsets_without_focus(run) %}{% endif -%}
{%- do sqlassoc.check_pairs_fit(run) -%}
{%- do sqlassoc.tune(run, "storing") -%}
{%- do sqlassoc.label_levels(run) -%}
{%- do sqlassoc.derive_rules(run) -%}
{%- do run.update(stored={"total_data": sqlassoc.stored_totals(run), "itemset_data": sqlassoc.stored_itemsets(run),
    "rule_data": sqlassoc.stored_rules(run)}) -%}
{%- if run.options.top_k %}{% do sqlassoc.keep_top_rules(run) %}{% endif -%}
{%- endmacro %}

{# Replaces the earlier results. #}
{% macro finish_run(run) -%}
{%- set sizes = run.levels | map(attribute="size") | select | list -%}
{%- do run.stored.update(test_data=sqlassoc.searched_tests(run)) -%}
{%- if run.options.negative %}{% do run.stored.update(pair_data=sqlassoc.stored_pairs(run)) %}{% endif -%}
{%- if run.options.hierarchy %}{% do run.stored.update(ancestor_data="select * from " ~ run.ancestors) %}{% endif -%}
{%- if run.options.value -%}
    {%- do sqlassoc.add_values(run, run.counted_rows if run.by
        else "(select *, 0 as segment from " ~ run.counted_rows ~ " as source_rows)", sizes | length, sizes | sum) -%}
{%- endif -%}
{%- do sqlassoc.write_notes(run) -%}
{%- do sqlassoc.store_run(run, sizes) -%}
{%- endmacro %}
