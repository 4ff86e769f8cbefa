{# How PostgreSQL names, lists and changes tables and views. duckdb/objects.sql describes each. #}

{% macro postgres__table_in_view(db, run_name, suffix) -%}
{{ sqlassoc.relation(db, run_name ~ "_" ~ suffix) }}
{%- endmacro %}

{% macro postgres__system_schemas() %}{% do return(["pg_catalog", "information_schema"]) %}{% endmacro %}

{% macro postgres__folded(name) -%}
{{ name }}
{%- endmacro %}

{% macro postgres__relations(db, name) -%}
select cast(current_database() as text) as "database", cast(nspname as text) as "schema",
    cast(relname as text) as name,
    case relkind when 'r' then 'table' when 'v' then 'view' else 'other' end as kind,
    array_position(current_schemas(true), nspname) as precedence
from pg_class
join pg_namespace on pg_namespace.oid = relnamespace
where relkind in ('r', 'v', 'm', 'p', 'f') and not pg_is_other_temp_schema(relnamespace)
{%- endmacro %}

{% macro postgres__columns(db, names) -%}
select relname as relation, attname as name
from ({{ sqlassoc.postgres__classes(db, names) }}) as classes
join pg_attribute on attrelid = classes.oid
where attnum > 0 and not attisdropped
order by attnum
{%- endmacro %}

{% macro postgres__dependents(db, names, plan) %}
    {% do return(sqlassoc.fetch_rows(db, "find dependent views", sqlassoc.postgres__users_of(db, names))) %}
{% endmacro %}

{# Functions and columns of a relation's row type count too. Its own policies and constraints do not. #}
{% macro postgres__users_of(db, names) -%}
with classes as ({{ sqlassoc.postgres__classes(db, names) }}),
used (refclassid, refobjid) as (
    select cast('pg_class' as regclass), oid from classes
    union all
    select cast('pg_type' as regclass), reltype from classes
),
uses as (select classid, objid, deptype from used join pg_depend using (refclassid, refobjid))
select distinct coalesce(pg_namespace.nspname, cast(object.schema as name), '') as "schema",
    coalesce(cast(reader.relname as text), object.identity) as name
from uses
cross join pg_identify_object(classid, objid, 0) as object
left join pg_rewrite on classid = cast('pg_rewrite' as regclass) and pg_rewrite.oid = objid
left join pg_class as reader on reader.oid = ev_class
left join pg_namespace on pg_namespace.oid = reader.relnamespace
where deptype = 'n' and (classid, objid) not in (select classid, objid from uses where deptype = 'a')
{%- endmacro %}

{% macro postgres__views_block_drops() %}{% do return(true) %}{% endmacro %}

{# One statement, as a policy on one table may read another. #}
{% macro postgres__drop(db, kind, names) -%}
{%- set relations = [] -%}
{%- for name in names %}{% do relations.append(sqlassoc.relation(db, name)) %}{% endfor -%}
{%- do sqlassoc.run_statement(db, "drop " ~ names | join(", "), "drop " ~ kind ~ " " ~ relations | join(", ")) -%}
{%- endmacro %}

{# Yields the rows of pg_class for the named relations in the run's schema, with nspname. #}
{% macro postgres__classes(db, names) -%}
select pg_class.*, nspname
from pg_class
join pg_namespace on pg_namespace.oid = relnamespace
where nspname = {{ sqlassoc.literal(db.schema) }} and relname in ({{ sqlassoc.literals(names) }})
{%- endmacro %}

{# Returns who owns each of the named relations, and what governs reading and writing it, by name. #}
{% macro postgres__states(db, names) %}
{%- set states = {} -%}
{%- set query -%}
select relname as name, relkind = 'v' as is_view, cast(cast(relowner as regrole) as text) as owner,
    pg_has_role(relowner, 'usage') as may_alter,
    relrowsecurity as has_row_security, row_security_active(oid) as is_filtered,
    {%- for option in sqlassoc.postgres__security_options() %}
    exists (
        select from pg_options_to_table(reloptions)
        where case when option_name = '{{ option }}' then cast(option_value as boolean) end
    ) as {{ option }},
    {%- endfor %}
    relreplident = 'd' and not exists (select from pg_index where indrelid = classes.oid and indisprimary)
        as lacks_identity,
    exists (select from pg_publication) as may_be_published
from ({{ sqlassoc.postgres__classes(db, names) }}) as classes
{%- endset -%}
{%- for row in sqlassoc.fetch_rows(db, "read owners", query if names else "") -%}
    {%- do states.update({row.name: row}) -%}
{%- endfor -%}
{%- do return(states) -%}
{%- endmacro %}

{# Unlogged rather than temporary: parallel workers cannot scan a temporary table. #}
{% macro postgres__work_table(db, name) -%}
{{ db.namespace }}.{{ name }}
{%- endmacro %}

{% macro postgres__create_work_table(table, query) -%}
create unlogged table {{ table }} as
{{ query }};
analyze {{ table }}
{%- endmacro %}

{# A dropped table keeps its disk space until commit; truncating frees it now. No other session can see it, so
   nothing depends on it but the functions of sharing.sql. #}
{% macro postgres__drop_work_table(table) -%}
truncate {{ table }}; drop table {{ table }} cascade
{%- endmacro %}

{% macro postgres__index(table, column, method) -%}
create {{ "unique" if method == "unique" }} index on {{ table }}
    using {{ "btree" if method == "unique" else method }} ({{ column }})
{%- endmacro %}

{% macro postgres__analyze(table) -%}
analyze {{ table }}
{%- endmacro %}

{% macro postgres__lock_name(db, name) %}
    {% do sqlassoc.run_statement(db, "lock the name", sqlassoc.postgres__lock(tojson([db.schema, name]))) %}
{% endmacro %}

{% macro postgres__lock_schema(db) %}
    {% do sqlassoc.run_statement(db, "lock the catalogue", sqlassoc.postgres__lock("sqlassoc " ~ db.schema)) %}
{% endmacro %}

{% macro postgres__lock(key) -%}
select pg_advisory_xact_lock(cast(cast('x{{ local_md5(key)[:16] }}' as bit(64)) as bigint))
{%- endmacro %}
