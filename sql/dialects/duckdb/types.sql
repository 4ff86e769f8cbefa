{# DuckDB's types, and how it compares their values. #}

{# Yields the type of a column: (name, is_text, is_nested). #}
{% macro duckdb__column_type(run, source, column) -%}
select column_type as name, column_type like 'VARCHAR%' and column_type not like '%]' as is_text,
    regexp_matches(column_type, '^(STRUCT|MAP|UNION)|\]$') as is_nested
from (describe select {{ column }} from {{ source }})
{%- endmacro %}
