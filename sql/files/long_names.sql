{# PostgreSQL cuts a name at 63 bytes, so its copy of a file has stand-ins for longer column names.
   run.short_names maps the file's names to them. Options, items and messages keep the file's. #}

{% macro staged_name(run, name) -%}
{{ run.get("short_names", {}).get(name, name) }}
{%- endmacro %}

{# Yields how SQL names a column of the source. #}
{% macro source_identifier(run, name) -%}
{{ sqlassoc.identifier(sqlassoc.staged_name(run, name)) }}
{%- endmacro %}

{# Puts the file's own names in run.source_columns. #}
{% macro restore_long_names(run) -%}
{%- set long_names, columns = {}, [] -%}
{%- for name, short in run.get("short_names", {}).items() %}{% do long_names.update({short: name}) %}{% endfor -%}
{%- for column in run.source_columns %}{% do columns.append(long_names.get(column, column)) %}{% endfor -%}
{%- do run.update(source_columns=columns) -%}
{%- endmacro %}
