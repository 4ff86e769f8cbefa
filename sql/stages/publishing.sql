{# Replacing a run's results. Tables get new rows and views stay as they are, so that readers,
   grants and users' own views are undisturbed. DDL runs only for what changed shape. #}

{# Sets run.results, each with its name, hash and action, and run.obsolete, the relations to drop.
   It comes before mining, so that a clash or a dependent view is reported at once. #}
{% macro plan_results(run, name) -%}
{%- set declared, wanted, results = [], [], [] -%}
{%- do sqlassoc.result_relations(run, caller=declared.append) -%}
{%- for result in declared -%}
    {%- do result.update(name=name ~ ("_" if result.suffix else "") ~ result.suffix) -%}
    {%- if not result.get("on_request") or result.suffix in run.get("requested", []) -%}
        {%- do wanted.append(result.name) -%}
    {%- endif -%}
{%- endfor -%}
{%- do sqlassoc.claim_relations(run, name, wanted) -%}
{%- for result in declared if result.name in wanted or result.name in run.owned -%}
    {%- set query = sqlassoc[result.rows](run, *result.get("arguments", [])) if result.kind == "view" else none -%}
    {%- do result.update(query=query, hash=local_md5(query or run.item_type)) -%}
    {%- do results.append(result) -%}
{%- endfor -%}

{%- set retyped = [] -%}
{%- for result in results if result.kind == "table" and result.name in run.owned
    and run.owned[result.name].definition_hash != result.hash -%}
    {%- do retyped.append(result.name) -%}
{%- endfor -%}
{%- set kept = [] -%}
{%- for result in results -%}
    {%- set record = none if retyped else run.owned.get(result.name) -%}
    {%- set action = "create" if not record or record.kind != result.kind
        else "keep" if record.definition_hash == result.hash
        else "replace" if sqlassoc.keeps_columns(run, result.query, fromjson(record.column_names))
        else "create" -%}
    {%- do result.update({"action": action}) -%}
    {%- if action != "create" %}{% do kept.append(result.name) %}{% endif -%}
{%- endfor -%}
{%- do run.update({"results": results, "obsolete": run.owned | reject("in", kept) | list}) -%}
{%- do sqlassoc.check_no_dependents(run, run.obsolete,
    "The run " ~ sqlassoc.shown(name) ~ " would change " ~ ("its item type to " ~ run.item_type if retyped else "its columns"),
    "Drop them first, or mine under another name.") -%}
{%- endmacro %}

{# Yields something if a query starts with these columns, so that it can replace their view in place. #}
{% macro keeps_columns(run, query, columns) -%}
{%- set new = sqlassoc.fetch_columns(run, "compare columns", "select * from (" ~ query ~ ") as new_view limit 0") -%}
{{ "yes" if new[:columns | length] == columns }}
{%- endmacro %}

{% macro publish_results(run) -%}
{%- set grants = [] -%}
{%- for result in run.results if result.name in run.obsolete -%}
    {%- do grants.extend(sqlassoc.fetch_rows(run, "read grants", sqlassoc.dialect("grants", run, result.name))) -%}
{%- endfor -%}
{%- do sqlassoc.drop_relations(run, run.obsolete) -%}
{%- for result in run.results -%}
    {%- set relation = sqlassoc.relation(run, result.name) -%}
    {%- if result.kind == "table" -%}
        {%- do sqlassoc.store_table(run, result, relation) -%}
    {%- elif result.action != "keep" -%}
        {%- do sqlassoc.run_statement(run, "register " ~ result.name,
            ("create view " if result.action == "create" else "create or replace view ") ~ relation ~ " as\n" ~ result.query) -%}
    {%- endif -%}
{%- endfor -%}
{%- do sqlassoc.run_statement(run, "restore grants", grants | map(attribute="statement") | join(";\n")) -%}
{%- do sqlassoc.record_relations(run, run.options.name, run.results) -%}
{%- endmacro %}

{% macro store_table(run, result, table) -%}
{%- set query = sqlassoc[result.rows](run) -%}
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
