{# DuckDB and files. standard_files.sql describes each. #}

{% macro duckdb__database_files() -%}
select path from duckdb_databases() where path is not null
{%- endmacro %}
