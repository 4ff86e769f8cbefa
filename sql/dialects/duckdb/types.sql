{# DuckDB's types, and how it compares their values. #}

{# Returns the type of a column: (name, is_text, is_nested, can_hash, collation). The collation is NULL if only
   equal characters are the same. DuckDB does not tell it, so a few texts are compared under it. #}
{% macro duckdb__column_type(db, step, source, column) %}
    {% do return(sqlassoc.fetch_rows(db, step, sqlassoc.duckdb__type_of(source, column))[0]) %}
{% endmacro %}

{% macro duckdb__bytes_type() %}blob{% endmacro %}

{% macro duckdb__type_of(source, column) -%}
select column_type as name, column_type like 'VARCHAR%' and column_type not like '%]' as is_text,
    regexp_matches(column_type, '^(STRUCT|MAP|UNION)|\]$') as is_nested, true as can_hash, "collation"
from (describe select {{ column }} from {{ source }})
cross join (
    select nullif(concat_ws('.',
        case when sample = chr(201) then 'nocase' end,
        case when sample = 'e' then 'noaccent' when sample = 'e' || chr(769) then 'nfc' end), '') as "collation"
    from (select chr(233) as sample union all (select cast({{ column }} as text) from {{ source }} limit 0))
)
{%- endmacro %}

{% macro duckdb__microseconds(time, type) %}epoch_us({{ time }}){% endmacro %}
