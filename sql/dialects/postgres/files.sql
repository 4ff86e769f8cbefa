{# PostgreSQL and files. standard_files.sql and files/exporting.sql describe each. #}

{# A type that DuckDB lacks travels as its text. #}
{% macro postgres__describe_export(db, relation) -%}
{%- set columns = [] -%}
{%- set types = {
    "int2": "SMALLINT", "int4": "INTEGER", "int8": "BIGINT", "float4": "FLOAT", "float8": "DOUBLE",
    "numeric": "DECIMAL", "bool": "BOOLEAN", "date": "DATE", "time": "TIME", "timestamp": "TIMESTAMP",
    "timestamptz": "TIMESTAMPTZ", "uuid": "UUID", "bytea": "BLOB",
} -%}
{%- set query = sqlassoc.postgres__element_types(relation, sqlassoc.columns_of(db, "read the columns", relation)) -%}
{%- for column in sqlassoc.fetch_rows(db, "read the columns' types", query) -%}
    {%- set name, type = sqlassoc.identifier(column.name), types.get(column.type, "VARCHAR") -%}
    {%- set sql -%}
        {%- if type == "BLOB" and column.is_list -%}
            array(select encode(bytes, 'hex') from unnest({{ name }}) as elements (bytes))
        {%- elif type == "BLOB" -%}
            encode({{ name }}, 'hex')
        {%- elif type in ["DECIMAL", "VARCHAR"] -%}
            cast({{ name }} as text{{ "[]" if column.is_list }})
        {%- else -%}
            {{ name }}
        {%- endif -%}
    {%- endset -%}
    {%- do columns.append(dict(column, type=type, sql=sql)) -%}
{%- endfor -%}
{%- do return(columns) -%}
{%- endmacro %}

{# Yields a relation's columns: (name, is_list, type). The type is that of an array's elements, or a domain's base.
   The outer join makes typed NULLs without reading a row. #}
{% macro postgres__element_types(relation, names) -%}
select listed.name, own.typcategory = 'A' as is_list, cast(coalesce(base.typname, element.typname) as text) as type
from (select) as one_row
left join (select * from {{ relation }} where false) as probe on true
cross join lateral (values
    {%- for name in names %}
    ({{ loop.index }}, {{ sqlassoc.literal(name) }}, pg_typeof(probe.{{ sqlassoc.identifier(name) }}))
    {{- "," if not loop.last }}
    {%- endfor %}
) as listed (place, name, type)
join pg_type as own on own.oid = listed.type
join pg_type as element on element.oid = case when own.typcategory = 'A' then own.typelem else own.oid end
left join pg_type as base on base.oid = element.typbasetype
order by listed.place asc
{%- endmacro %}

{% macro postgres__open_cursor(query) %}declare sqlassoc_cursor no scroll cursor for {{ query }}{% endmacro %}

{# A batch of rules takes some 20 MB. #}
{% macro postgres__next_batch() %}fetch 50000 from sqlassoc_cursor{% endmacro %}

{% macro postgres__close_cursor() %}close sqlassoc_cursor{% endmacro %}
