{# PostgreSQL's types, and how it compares their values. duckdb/types.sql describes each. #}

{# The outer join makes a typed NULL without reading a row. #}
{% macro postgres__column_type(run, source, column) -%}
select format_type(oid, null) as name, typcategory = 'S' as is_text,
    typcategory in ('A', 'C') as is_nested
from pg_type
where oid = (
    select pg_typeof(probe.sample)
    from (select) as one_row
    left join (select {{ column }} as sample from {{ source }} limit 0) as probe on true
)
{%- endmacro %}

{# The E form reads the same whatever standard_conforming_strings says. #}
{% macro postgres__text_literal(text) -%}
{{ "E" if "\\" in text }}{{ sqlassoc.standard__text_literal(text | replace("\\", "\\\\")) }}
{%- endmacro %}

{# The text travels as bytes, which any encoding lets through. The subquery converts them once. #}
{% macro postgres__own_text(text, in_ascii) -%}
(select case when getdatabaseencoding() = 'UTF8'
    then convert_from(decode('{{ text.encode("utf-8").hex() }}', 'hex'), 'UTF8')
    else {{ sqlassoc.literal(in_ascii) }} end)
{%- endmacro %}
