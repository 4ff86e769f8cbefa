{# Other people's views that read a run's relations. We refuse to break them, unless the host is
   about to make them again: run.rebuilt_views has those by (schema, name), each with its kind. #}

{# Fails, naming them, if views that are not the run's own read any of these relations. #}
{% macro check_no_dependents(run, names, reason, remedy) -%}
{%- set blocking = [] -%}
{%- do sqlassoc.find_dependents(run, run.schema, names, blocking, []) -%}
{%- if blocking -%}
    {%- do sqlassoc.fail("conflict", reason ~ ", but these read its results: "
        ~ blocking | unique(case_sensitive=true) | sort | join(", ") ~ ". Nothing was changed. " ~ remedy) -%}
{%- endif -%}
{%- endmacro %}

{# Sorts what reads some relations of a schema into `blocking`, as text for a message, and
   `to_drop`, the rebuilt views that must make way, each after those that read it. #}
{% macro find_dependents(run, schema, names, blocking, to_drop) -%}
{%- set query = sqlassoc.dialect("dependents", dict(run, schema=schema), names) if names else "" -%}
{%- for row in sqlassoc.fetch_rows(run, "find dependent views", query) -%}
    {%- set is_itself = row.schema == schema and row.name in names -%}
    {%- set is_ours = row.schema == run.schema and row.name in run.owned -%}
    {%- if is_itself or is_ours %}{% continue %}{% endif -%}
    {%- set view = run.get("rebuilt_views", {}).get((row.schema, row.name)) -%}
    {%- if not view -%}
        {%- do blocking.append(sqlassoc.shown(row.schema ~ "." ~ row.name)) -%}
    {%- elif view not in to_drop and sqlassoc.dialect("views_block_drops") -%}
        {%- do sqlassoc.find_dependents(run, row.schema, [row.name], blocking, to_drop) -%}
        {%- do to_drop.append(view) -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{# Drops the rebuilt views that read these relations, and sets run.dropped_views to them. #}
{% macro drop_rebuilt_views(run, names) -%}
{%- set views = [] -%}
{%- if run.get("rebuilt_views") %}{% do sqlassoc.find_dependents(run, run.schema, names, [], views) %}{% endif -%}
{%- for view in views -%}
    {%- set relation = sqlassoc.identifier(view.schema) ~ "." ~ sqlassoc.identifier(view.name) -%}
    {%- do sqlassoc.run_statement(run, "drop " ~ view.name, "drop " ~ view.kind ~ " " ~ relation) -%}
{%- endfor -%}
{%- do run.update(dropped_views=views) -%}
{%- endmacro %}
