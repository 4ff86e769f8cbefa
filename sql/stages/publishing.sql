{# Replacing a run's results. Tables get new rows and views stay as they are, so that readers,
   grants and users' own views are undisturbed. DDL runs only for what changed shape. #}

{# Adds views that are on request to a stored run, and leaves the rest as it is. #}
{% macro add_views(run, requested) -%}
{%- set results, records = [], [] -%}
{%- do sqlassoc.claim_results(run, results, requested) -%}
{%- for result in results if result.suffix in requested -%}
    {%- do sqlassoc.define_result(run, result) -%}
    {%- do sqlassoc.dialect("register_view", run, result, result.name in run.owned) -%}
    {%- do records.append(result) -%}
{%- endfor -%}
{%- for name, record in run.owned.items() if name not in records | map(attribute="name") -%}
    {%- do records.append({"name": name, "kind": record.kind, "hash": record.definition_hash,
        "arguments": fromjson(record.arguments)}) -%}
{%- endfor -%}
{%- do sqlassoc.record_relations(run, run.options.name, records) -%}
{%- endmacro %}

{% macro standard__register_view(run, result, replaces) -%}
{%- do sqlassoc.run_statement(run, "register " ~ result.name, ("create or replace view " if replaces else "create view ")
    ~ sqlassoc.relation(run, result.name) ~ " as\n" ~ result.query) -%}
{%- endmacro %}

{% macro standard__publish(run, sizes) -%}
{%- do sqlassoc.plan_for_new_rows(run) -%}
{%- set grants = [] -%}
{%- for result in run.results if result.name in run.obsolete -%}
    {%- do grants.extend(sqlassoc.fetch_rows(run, "read grants", sqlassoc.dialect("grants", run, result.name))) -%}
{%- endfor -%}
{%- if run.obsolete or run.results | selectattr("action", "eq", "replace") | list %}{% do sqlassoc.tune(run, "ddl") %}{% endif -%}
{%- do sqlassoc.drop_rebuilt_views(run, run.obsolete) -%}
{#- A table that is no longer wanted goes last, as a view reads it until that is replaced. -#}
{%- set names = run.results | map(attribute="name") | list -%}
{%- set unwanted_tables = [] -%}
{%- for name in run.obsolete if name not in names and run.owned[name].kind == "table" -%}
    {%- do unwanted_tables.append(name) -%}
{%- endfor -%}
{%- do sqlassoc.drop_relations(run, run.obsolete | reject("in", unwanted_tables) | list) -%}
{%- for result in run.results -%}
    {%- if result.kind == "table" -%}
        {%- do sqlassoc.store_table(run, result, sqlassoc.relation(run, result.name)) -%}
    {%- elif result.action != "keep" -%}
        {%- do sqlassoc.standard__register_view(run, result, replaces=result.action == "replace") -%}
    {%- endif -%}
{%- endfor -%}
{%- do sqlassoc.drop_relations(run, unwanted_tables) -%}
{%- do sqlassoc.run_statement(run, "restore grants", grants | map(attribute="statement") | join(";\n")) -%}
{%- do sqlassoc.record_relations(run, run.options.name, run.results) -%}
{%- do sqlassoc.record_run(run, sizes) -%}
{%- endmacro %}

{% macro store_table(run, result, table) -%}
{%- set query = run.stored[result.suffix] -%}
{%- set statements = [] -%}
{%- if result.action == "create" -%}
    {%- do statements.append("create table " ~ table ~ " as\n" ~ query) -%}
    {%- for column, method in result.get("indexes", {}).items() -%}
        {%- do statements.append(sqlassoc.dialect("index", run, table, column, method)) -%}
    {%- endfor -%}
{%- else -%}
    {%- do statements.append(sqlassoc.dialect("refill", table, query)) -%}
{%- endif -%}
{%- for statement in statements + [sqlassoc.dialect("analyze", table)] -%}
    {%- do sqlassoc.run_statement(run, "store " ~ result.name, statement) -%}
{%- endfor -%}
{%- endmacro %}

{# How each kind of run ends. #}
{% macro store_run(run, sizes) -%}
{%- do sqlassoc.restore_settings(run, ["min_parallel_table_scan_size", "default_statistics_target"]) -%}
{%- do sqlassoc.dialect("publish", run, sizes) -%}
{%- do sqlassoc.clean_up(run) -%}
{%- endmacro %}
