{# How PostgreSQL names, lists and changes tables and views. duckdb/objects.sql describes each. #}

{% macro postgres__neighbour(run, name) -%}
{{ sqlassoc.relation(run, name) }}
{%- endmacro %}

{% macro postgres__folded(name) -%}
{{ name }}
{%- endmacro %}

{% macro postgres__relations(run, name) -%}
select cast(current_database() as text) as "database", cast(nspname as text) as "schema",
    cast(relname as text) as name,
    case relkind when 'r' then 'table' when 'v' then 'view' else 'other' end as kind,
    array_position(current_schemas(true), nspname) as precedence
from pg_class
join pg_namespace on pg_namespace.oid = relnamespace
where relkind in ('r', 'v', 'm', 'p', 'f') and not pg_is_other_temp_schema(relnamespace)
{%- endmacro %}

{% macro postgres__columns(run, names) -%}
select relname as relation, attname as name
from ({{ sqlassoc.postgres__classes(run, names) }}) as classes
join pg_attribute on attrelid = classes.oid
where attnum > 0 and not attisdropped
order by attnum
{%- endmacro %}

{% macro postgres__dependents(run, names) -%}
select distinct coalesce(pg_namespace.nspname, cast(object.schema as name), '') as "schema",
    coalesce(cast(reader.relname as text), object.identity) as name
from ({{ sqlassoc.postgres__classes(run, names) }}) as classes
join pg_depend on refclassid = cast('pg_class' as regclass) and refobjid = classes.oid and deptype = 'n'
cross join pg_identify_object(classid, objid, 0) as object
left join pg_rewrite on classid = cast('pg_rewrite' as regclass) and pg_rewrite.oid = objid
left join pg_class as reader on reader.oid = ev_class
left join pg_namespace on pg_namespace.oid = reader.relnamespace
{%- endmacro %}

{% macro postgres__views_block_drops() %}yes{% endmacro %}

{# Yields the statements that would give a relation its grants again: (statement). #}
{% macro postgres__grants(run, name) -%}
select format('grant %s %s on %I.%I to %s %s', privilege_type, '(' || quote_ident(attname) || ')',
    nspname, relname, case when grantee = 0 then 'public' else cast(cast(grantee as regrole) as text) end,
    case when is_grantable then 'with grant option' end) as statement
from ({{ sqlassoc.postgres__classes(run, [name]) }}) as classes
cross join lateral (
    select cast(null as name) as attname, relacl as acl
    union all
    select attname, attacl from pg_attribute where attrelid = classes.oid
) as lists
cross join aclexplode(acl)
where grantee <> relowner
{%- endmacro %}

{% macro postgres__classes(run, names) -%}
select pg_class.oid, nspname, relname, relacl, relowner
from pg_class
join pg_namespace on pg_namespace.oid = relnamespace
where nspname = {{ sqlassoc.literal(run.schema) }} and relname in ({{ sqlassoc.literals(names) }})
{%- endmacro %}

{# Unlogged rather than temporary: parallel workers cannot scan a temporary table. #}
{% macro postgres__work_table(run, name) -%}
{{ run.namespace }}.{{ name }}
{%- endmacro %}

{% macro postgres__create_work_table(table, query) -%}
create unlogged table {{ table }} as
{{ query }};
analyze {{ table }}
{%- endmacro %}

{# A dropped table keeps its disk space until commit; truncating frees it now. #}
{% macro postgres__drop_work_table(table) -%}
truncate {{ table }}; drop table {{ table }}
{%- endmacro %}

{% macro postgres__index(run, table, column, method) -%}
create {{ "unique" if method == "unique" }} index on {{ table }}
    using {{ "btree" if method == "unique" else method }} ({{ column }})
{%- endmacro %}

{% macro postgres__analyze(table) -%}
analyze {{ table }}
{%- endmacro %}

{# Held until the transaction ends. #}
{% macro postgres__lock(key) -%}
select pg_advisory_xact_lock(cast(cast('x{{ local_md5(key)[:16] }}' as bit(64)) as bigint))
{%- endmacro %}

{% macro postgres__functions(run, names) -%}
select proname as name, obj_description(pg_proc.oid, 'pg_proc') as remark
from pg_proc
join pg_namespace on pg_namespace.oid = pronamespace
where nspname = {{ sqlassoc.literal(run.schema) }} and proname in ({{ sqlassoc.literals(names) }})
{%- endmacro %}

{# Numeric arguments take integers of any width, and sums of them. #}
{% macro postgres__create_function(name, body, remark) -%}
create or replace function {{ name }}(f11 numeric, f10 numeric, f01 numeric, f00 numeric)
returns double precision language sql immutable parallel safe
as {{ sqlassoc.literal("select " ~ body) }};
comment on function {{ name }} is {{ remark }}
{%- endmacro %}
