{# PostgreSQL's types, and how it compares their values. duckdb/types.sql describes each. #}

{% macro postgres__column_type(db, step, source, column) %}
    {% do return(sqlassoc.fetch_rows(db, step, sqlassoc.postgres__type_of(source, column))[0]) %}
{% endmacro %}

{% macro postgres__bytes_type() %}bytea{% endmacro %}

{# The outer join makes a typed NULL without reading a row. A domain is compared as its base type is. #}
{% macro postgres__type_of(source, column) -%}
select format_type(own.oid, null) as name, own.typcategory = 'S' as is_text,
    own.typcategory in ('A', 'C') as is_nested,
    base.typtype <> 'b' or own.typcategory = 'S' or exists (
        select from pg_opclass
        join pg_am on pg_am.oid = opcmethod and amname = 'hash'
        left join pg_cast on casttarget = opcintype and castmethod = 'b' and castcontext = 'i'
        where base.oid in (opcintype, castsource)) as can_hash,
    case when base.typname = 'citext' then 'citext'
        when not collisdeterministic then format('%s.%I', cast(collnamespace as regnamespace), collname)
    end as "collation"
from (select) as one_row
left join (select {{ column }} as sample from {{ source }} limit 0) as probe on true
join pg_type as own on own.oid = pg_typeof(probe.sample)
join pg_type as base on base.oid = coalesce(nullif(own.typbasetype, 0), own.oid)
left join pg_collation on pg_collation.oid = to_regcollation(pg_collation_for(cast(probe.sample as text)))
{%- endmacro %}

{# citext compares in lower case, and char(n) without its padding. #}
{% macro postgres__text_key(text, type) -%}
{%- set text = "rtrim(" ~ text ~ ")" if type.name == "character" else text -%}
{{ "lower(" ~ text ~ ")" if type.collation == "citext" else sqlassoc.standard__text_key(text, type) }}
{%- endmacro %}

{% macro postgres__from_hex(digits) %}decode('{{ digits }}', 'hex'){% endmacro %}

{# The E form reads the same whatever standard_conforming_strings says. #}
{% macro postgres__text_literal(text) -%}
{{ "E" if "\\" in text }}{{ sqlassoc.standard__text_literal(text | replace("\\", "\\\\")) }}
{%- endmacro %}

{# The text travels as bytes, which any encoding lets through. The subquery converts them once. #}
{% macro postgres__own_text(text, in_ascii) -%}
(select case when getdatabaseencoding() = 'UTF8'
    then convert_from(decode('{{ text.encode("utf-8").hex() }}', 'hex'), 'UTF8') collate "default"
    else {{ sqlassoc.literal(in_ascii) }} end)
{%- endmacro %}
