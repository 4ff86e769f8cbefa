{# Work tables and settings, which last for one run. #}

{# Stores a query's rows in a new work table, and yields the table's name. #}
{% macro materialize(run, step, query) -%}
{%- do run.update({"n_work_tables": run.n_work_tables + 1}) -%}
{%- set table = sqlassoc.dialect("work_table", run,
    "sqlassoc_work_" ~ local_md5(run.options.name)[:12] ~ "_" ~ run.n_work_tables) -%}
{%- do sqlassoc.run_statement(run, step, sqlassoc.dialect("create_work_table", table, query)) -%}
{%- do run.work_tables.append(table) -%}
{{ table }}
{%- endmacro %}

{% macro discard(run, tables) -%}
{%- set statements = [] -%}
{%- for table in tables | list if table in run.work_tables -%}
    {%- do statements.append(sqlassoc.dialect("drop_work_table", table)) -%}
    {%- do run.work_tables.remove(table) -%}
{%- endfor -%}
{%- do sqlassoc.run_statement(run, "drop work tables", statements | join(";\n")) -%}
{%- endmacro %}

{# Yields a relation with the rows of all the given ones. #}
{% macro together(relations) -%}
{%- if relations | length == 1 -%}{{ relations[0] }}
{%- else -%}(select * from {{ relations | join(" as part\nunion all select * from ") }} as part)
{%- endif -%}
{%- endmacro %}

{% macro row_count(run, relation) -%}
{{ sqlassoc.fetch_rows(run, "count rows", "select count(*) as n from " ~ relation ~ " as counted")[0].n }}
{%- endmacro %}

{# Changes settings until `restore_settings`. #}
{% macro change_settings(run, settings) -%}
{%- for name, value in settings.items() -%}
    {%- set before = sqlassoc.fetch_rows(run, "read setting", sqlassoc.dialect("setting", name))[0].value -%}
    {%- if before != value -%}
        {%- do sqlassoc.run_statement(run, "change setting", sqlassoc.dialect("set", name, value)) -%}
        {%- do run.settings.setdefault(name, before) -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{% macro restore_settings(run, names=none) -%}
{%- for name in run.settings | list if names is none or name in names -%}
    {%- do sqlassoc.run_statement(run, "restore setting", sqlassoc.dialect("unset", name)) -%}
    {%- do sqlassoc.change_settings(run, {name: run.settings[name]}) -%}
    {%- do run.settings.pop(name) -%}
{%- endfor -%}
{%- endmacro %}

{% macro clean_up(run) -%}
{%- do sqlassoc.discard(run, run.work_tables) -%}
{%- do sqlassoc.restore_settings(run) -%}
{%- endmacro %}
