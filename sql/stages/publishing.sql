{# Replacing a run's results. Tables get new rows and views stay as they are, so that readers,
   grants and users' own views are undisturbed. DDL runs only for what changed shape. #}

{# Adds views that are on request to a stored run, and leaves the rest as it is. #}
{% macro add_views(run, requested) -%}
{%- set results, saved = [], {} -%}
{%- do sqlassoc.claim_results(run, results, requested) -%}
{%- set views = results | selectattr("suffix", "in", requested) | list -%}
{%- for view in views -%}
    {%- do sqlassoc.define_result(run, view) -%}
    {%- do view.update(action="replace" if view.name in run.owned else "create") -%}
{%- endfor -%}
{%- do sqlassoc.save_attachments(run, views, saved) -%}
{%- for view in views %}{% do sqlassoc.dialect("register_view", run, view, view.action == "replace") %}{% endfor -%}
{%- do sqlassoc.restore_attachments(run, views, saved) -%}
{%- set others = [] -%}
{%- for name, record in run.owned.items() if name not in views | map(attribute="name") -%}
    {%- do others.append({"name": name, "kind": record.kind, "hash": record.definition_hash,
        "is_marked": record.is_marked, "arguments": fromjson(record.arguments)}) -%}
{%- endfor -%}
{%- do sqlassoc.record_relations(run, run.options.name, views + others) -%}
{%- endmacro %}

{% macro standard__register_view(run, result, replaces) -%}
{%- set verb = "create or replace view " if replaces else "create view " -%}
{%- do sqlassoc.run_statement(run, "register " ~ result.name,
    verb ~ sqlassoc.relation(run, result.name) ~ " as\n" ~ result.query) -%}
{%- do result.update(is_marked=true) -%}
{%- endmacro %}

{% macro standard__publish(run, sizes) -%}
{%- set saved, unwanted_tables = {}, [] -%}
{%- do sqlassoc.plan_for_new_rows(run) -%}
{%- do sqlassoc.save_attachments(run, run.results, saved) -%}
{%- do sqlassoc.tune(run, "ddl") if run.obsolete or "replace" in run.results | map(attribute="action") -%}

{#- A table that is no longer wanted goes last, as a view reads it until that is replaced. -#}
{%- for name in run.obsolete if run.owned[name].kind == "table" and name not in run.results | map(attribute="name") -%}
    {%- do unwanted_tables.append(name) -%}
{%- endfor -%}
{%- do sqlassoc.drop_rebuilt_views(run, run.obsolete) -%}
{%- do sqlassoc.drop_relations(run, run.obsolete | reject("in", unwanted_tables) | list) -%}

{%- set tables = run.results | selectattr("kind", "eq", "table") | list -%}
{%- for table in tables if table.action == "create" %}{% do sqlassoc.create_table(run, table) %}{% endfor -%}
{%- do sqlassoc.dialect("refill", run, tables | selectattr("action", "eq", "keep") | list) -%}
{%- for view in run.results if view.kind == "view" and view.action != "keep" -%}
    {%- do sqlassoc.standard__register_view(run, view, replaces=view.action == "replace") -%}
{%- endfor -%}
{%- do sqlassoc.drop_relations(run, unwanted_tables) -%}

{%- do sqlassoc.dialect("mark_tables", run, tables) -%}
{%- do sqlassoc.restore_attachments(run, run.results, saved) -%}
{%- do sqlassoc.record_relations(run, run.options.name, run.results) -%}
{%- do sqlassoc.record_run(run, sizes) -%}
{%- endmacro %}

{% macro create_table(run, result) -%}
{%- set table = sqlassoc.relation(run, result.name) -%}
{%- set statements = ["create table " ~ table ~ " as\n" ~ run.stored[result.suffix]] -%}
{%- for column, method in result.get("indexes", {}).items() -%}
    {%- do statements.append(sqlassoc.dialect("index", run, table, column, method)) -%}
{%- endfor -%}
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
