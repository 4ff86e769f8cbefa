{# Work tables, which last for one run. #}

{# Stores a query's rows in a new work table, and yields the table's name.
   Where a run is written as one query, the step is added to run.inline instead. #}
{% macro materialize(run, step, query) -%}
{%- do run.update({"n_work_tables": run.n_work_tables + 1}) -%}
{%- if "inline" in run -%}
    {%- do run.inline.append(["sqlassoc_step_" ~ run.n_work_tables, query]) -%}
    sqlassoc_step_{{ run.n_work_tables }}
{%- else -%}
    {{- sqlassoc.work_table(run, step, query) -}}
{%- endif -%}
{%- endmacro %}

{# Yields a query with the steps of run.inline before it. #}
{% macro with_steps(run, query) -%}
{% for name, step in run.get("inline", []) %}{{ "with" if loop.first else "," }} {{ name }} as materialized (
{{ step }}
){% endfor %}
select * from ({{ query }}) as result
{%- endmacro %}

{% macro work_table(run, step, query) -%}
{%- set table = sqlassoc.dialect("work_table", run,
    "sqlassoc_work_" ~ local_md5(run.options.name)[:12] ~ "_" ~ run.n_work_tables) -%}
{%- do sqlassoc.run_statement(run, step, sqlassoc.dialect("create_work_table", table, query)) -%}
{%- do run.work_tables.append(table) -%}
{{ table }}
{%- endmacro %}

{# Drops the work tables that some relations are made of. #}
{% macro discard(run, relations) -%}
{%- set statements, text = [], relations | join(" ") | replace(")", " ") ~ " " -%}
{%- for table in run.work_tables | list if table ~ " " in text -%}
    {%- do statements.append(sqlassoc.dialect("drop_work_table", table)) -%}
    {%- do run.work_tables.remove(table) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("run_statements", run, "drop work tables", statements) -%}
{%- endmacro %}

{# Yields a relation with the rows of all the given ones. #}
{% macro together(relations) -%}
{%- if relations | length == 1 -%}{{ relations[0] }}
{%- else -%}(select * from {{ relations | join(" as part\nunion all select * from ") }} as part)
{%- endif -%}
{%- endmacro %}

{# Fills `row` from a query that reads work tables and yields one row. #}
{% macro fetch_row(run, step, query, row) -%}
{%- do row.update(sqlassoc.fetch_rows(run, step, sqlassoc.with_steps(run, query))[0]) -%}
{%- endmacro %}

{% macro row_count(run, relation) -%}
{{ sqlassoc.fetch_rows(run, "count rows", "select count(*) as n from " ~ relation ~ " as counted")[0].n }}
{%- endmacro %}

{% macro clean_up(run) -%}
{%- do sqlassoc.discard(run, run.work_tables) -%}
{%- do sqlassoc.restore_settings(run) -%}
{%- endmacro %}
