{# PostgreSQL's SQL functions. duckdb/functions.sql describes each. #}

{% macro postgres__functions(db, names) -%}
select proname as name, obj_description(pg_proc.oid, 'pg_proc') as remark
from pg_proc
join pg_namespace on pg_namespace.oid = pronamespace
where nspname = {{ sqlassoc.literal(db.schema) }} and proname in ({{ sqlassoc.literals(names) }})
{%- endmacro %}

{# Numeric arguments take integers of any width, and sums of them. #}
{% macro postgres__create_function(name, body, remark) -%}
create or replace function {{ name }}(f11 numeric, f10 numeric, f01 numeric, f00 numeric)
returns double precision language sql immutable parallel safe
as {{ sqlassoc.literal("select " ~ body) }};
comment on function {{ name }} is {{ remark }}
{%- endmacro %}

{# The function puts the caller's query in the place of `rows`. #}
{% macro postgres__arguments_of_mining() %}
    {% do return({"rows": "ROWS_OF_THE_CALLER", "min_support": "$1", "max_length": "$2"}) %}
{% endmacro %}

{# It has the caller's rights, and being stable it cannot write. Its result has one type, so items come out as text.
   Text is sorted by code point, as in a run. The settings last for the call. #}
{% macro postgres__create_mining_function(name, query, checks, remark) -%}
{%- set before, after = query.split(sqlassoc.postgres__arguments_of_mining().rows) -%}
{%- set probe_before, probe_after = sqlassoc.postgres__type_of("SOURCE", "sqlassoc_item").split("SOURCE") -%}
{%- set as_text = "select cast(antecedent as text[]), cast(consequent as text[]),"
    ~ " support_count, support, confidence, lift, phi, cosine, result.rule, rule_id from (" -%}
{%- set body %}
declare
    source text := '(' || rtrim(query, E'; \t\r\n') || E'\n) as source (sqlassoc_basket, sqlassoc_item)';
    item_type record;
begin
    {%- for condition, message in checks.items() %}
    if ({{ condition }}) is not true then
        raise exception using errcode = 'invalid_parameter_value',
            message = {{ sqlassoc.literal("assoc_mine: " ~ message) }};
    end if;
    {%- endfor %}
    execute {{ sqlassoc.literal(probe_before) }} || source || {{ sqlassoc.literal(probe_after) }} into item_type;
    if item_type.is_nested or not item_type.can_hash or item_type.collation is not null then
        raise exception 'assoc_mine: the second column must hold one plain item a row. Cast it to text, as in %.',
            'lower(cast(item as text)) collate "C"';
    end if;
    return query execute {{ sqlassoc.literal(as_text ~ before) }}
        || 'select sqlassoc_basket as basket_1, '
        || case when item_type.is_text then 'cast(sqlassoc_item as text) collate "C"' else 'sqlassoc_item' end
        || ' as item from ' || source
        || {{ sqlassoc.literal(after ~ ") as result") }}
        using min_support, max_length;
end
{% endset -%}
create or replace function {{ name }}(query text, min_support double precision, max_length integer default 3)
returns table (antecedent text[], consequent text[], support_count bigint, support double precision,
    confidence double precision, lift double precision, phi double precision, cosine double precision,
    "rule" text, rule_id text)
language plpgsql stable security invoker
set jit = off set work_mem = '64MB'
as {{ sqlassoc.literal(body) }};
comment on function {{ name }} is {{ remark }}
{%- endmacro %}
