{# Replacing a run's results. Tables get new rows and views stay as they are, so that readers,
   grants and users' own views are undisturbed. DDL runs only for what changed shape. #}

{# Sets run.results, each with its name, hash and action, and run.obsolete, the relations to drop.
   It comes before mining, so that a clash or a dependent view is reported at once. #}
{% macro plan_results(run) -%}
{%- set name, results = run.options.name, [] -%}
{%- do sqlassoc.claim_results(run, results, run.get("requested", {})) -%}
{%- for other in sqlassoc.fetch_rows(run, "read the catalogue", sqlassoc.catalogue_rows(run, name)) if other.kind != run.kind -%}
    {%- do sqlassoc.fail("conflict", "The name " ~ sqlassoc.shown(name) ~ " holds " ~ other.kind ~ " results, not "
        ~ run.kind ~ ". Pick another name, or drop that run.") -%}
{%- endfor -%}
{%- set retyped = [] -%}
{%- for result in results -%}
    {%- do sqlassoc.define_result(run, result) -%}
    {%- if result.kind == "table" and result.name in run.owned and run.owned[result.name].definition_hash != result.hash -%}
        {%- do retyped.append(result.name) -%}
    {%- endif -%}
{%- endfor -%}
{#- A view that now also reads a new table keeps its columns, and cannot be tried before that is there. -#}
{%- set new_tables = results | selectattr("kind", "eq", "table") | rejectattr("name", "in", run.owned) | map(attribute="suffix") | list -%}
{%- set kept = [] -%}
{%- for result in results -%}
    {%- set record = none if retyped else run.owned.get(result.name) -%}
    {%- set action = "create" if not record or record.kind != result.kind
        else "keep" if record.definition_hash == result.hash
        else "replace" if new_tables | select("in", result.query) | list
            or sqlassoc.keeps_columns(run, result.query, fromjson(record.column_names))
        else "create" -%}
    {%- do result.update({"action": action}) -%}
    {%- if action != "create" %}{% do kept.append(result.name) %}{% endif -%}
{%- endfor -%}
{%- do run.update({"results": results, "obsolete": run.owned | reject("in", kept) | list}) -%}
{%- do sqlassoc.check_no_dependents(run, run.obsolete,
    "The run " ~ sqlassoc.shown(name) ~ " would change " ~ ("its item type or other column types" if retyped else "its columns"),
    "Drop them first, or mine under another name.") -%}
{%- do sqlassoc.dialect("sweep", run, name) -%}
{%- endmacro %}

{# Takes the run's name, and adds to `results` the relations that it is to have.
   `requested` maps the suffixes of relations that are on request to their macros' arguments. #}
{% macro claim_results(run, results, requested) -%}
{%- set declared, wanted = [], [] -%}
{%- do sqlassoc[run.kind ~ "_relations"](caller=declared.append) -%}
{%- for result in declared -%}
    {%- do result.update(name=run.options.name ~ ("_" if result.suffix else "") ~ result.suffix,
        is_possible="needs" not in result or run.options.get(result.needs)) -%}
    {%- if result.is_possible and ("on_request" not in result or result.suffix in requested) -%}
        {%- do wanted.append(result.name) -%}
    {%- endif -%}
{%- endfor -%}
{%- do sqlassoc.claim_relations(run, run.options.name, wanted) -%}
{%- for result in declared if result.name in wanted or result.is_possible and result.name in run.owned -%}
    {%- if "on_request" in result -%}
        {%- do result.update(arguments=requested[result.suffix] if result.suffix in requested
            else fromjson(run.owned[result.name].arguments)) -%}
    {%- endif -%}
    {%- do results.append(result) -%}
{%- endfor -%}
{%- endmacro %}

{% macro define_result(run, result) -%}
{%- set query = sqlassoc.dialect("view_query", run, sqlassoc[result.rows](run, *result.get("arguments", [])))
    if result.kind == "view" else none -%}
{%- do result.update(query=query, hash=local_md5(query or run.shape)) -%}
{%- endmacro %}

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

{# Yields something if a query starts with these columns, so that it can replace their view in place. #}
{% macro keeps_columns(run, query, columns) -%}
{%- set new = sqlassoc.fetch_columns(run, "compare columns", "select * from (" ~ query ~ ") as new_view limit 0") -%}
{{ "yes" if new[:columns | length] == columns }}
{%- endmacro %}

{% macro standard__publish(run, sizes) -%}
{%- set grants = [] -%}
{%- for result in run.results if result.name in run.obsolete -%}
    {%- do grants.extend(sqlassoc.fetch_rows(run, "read grants", sqlassoc.dialect("grants", run, result.name))) -%}
{%- endfor -%}
{%- if run.obsolete or run.results | selectattr("action", "eq", "replace") | list %}{% do sqlassoc.tune(run, "ddl") %}{% endif -%}
{%- do sqlassoc.drop_relations(run, run.obsolete) -%}
{%- for result in run.results -%}
    {%- if result.kind == "table" -%}
        {%- do sqlassoc.store_table(run, result, sqlassoc.relation(run, result.name)) -%}
    {%- elif result.action != "keep" -%}
        {%- do sqlassoc.standard__register_view(run, result, replaces=result.action == "replace") -%}
    {%- endif -%}
{%- endfor -%}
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
