{# DuckDB 2 lets a schema hold schemas. Its catalogue lists their tables under the last part of the name
   alone, so that a.b.t passes for b.t. We neither read tables by name there nor store results there. #}

{# Yields duckdb_schemas() with parent_schema_oid, which DuckDB 1.5 lacks. #}
{% macro duckdb__schemas() -%}
select * from duckdb_schemas() union all by name (select cast(null as bigint) as parent_schema_oid limit 0)
{%- endmacro %}

{# Yields the nested schemas: (database_name, oid). #}
{% macro duckdb__nested_schemas() -%}
select database_name, oid from ({{ sqlassoc.duckdb__schemas() }}) where parent_schema_oid is not null
{%- endmacro %}

{# Returns the rows of a query of their `duckdb__nested_paths`. It is slow to plan, and most databases have none. #}
{% macro duckdb__among_nested(db, query) %}
    {% set step = "look for nested schemas" %}
    {% if not sqlassoc.fetch_rows(db, step, sqlassoc.duckdb__nested_schemas()) %}{% do return([]) %}{% endif %}
    {% do return(sqlassoc.fetch_rows(db, step, query)) %}
{% endmacro %}

{# Yields the same with their names: (oid, database_name, path). A path is like a.b. #}
{% macro duckdb__nested_paths() -%}
with recursive known as ({{ sqlassoc.duckdb__schemas() }}),
paths as (
    select oid, database_name, schema_name as path, false as is_nested from known where parent_schema_oid is null
    union all
    select known.oid, known.database_name, path || '.' || known.schema_name, true
    from known join paths on (paths.database_name, paths.oid) = (known.database_name, known.parent_schema_oid)
)
select oid, database_name, path from paths where is_nested
{%- endmacro %}

{# `schema` is an expression. #}
{% macro duckdb__check_schema_is_not_nested(db, schema) -%}
{%- set query -%}
select path from ({{ sqlassoc.duckdb__nested_paths() }})
where lower({{ schema }}) = lower(database_name || '.' || path)
    or (lower({{ schema }}) = lower(path) and database_name = current_database())
except
select schema_name from duckdb_schemas()
{%- endset -%}
{%- for nested in sqlassoc.duckdb__among_nested(db, query) -%}
    {%- do sqlassoc.fail("option", sqlassoc.shown(nested.path) ~ " is a nested schema, where sqlassoc cannot keep"
        ~ " results. Set schema to one at the top level, such as 'main'.") -%}
{%- endfor -%}
{%- endmacro %}

{# A bare name means a table of the current schema, if that has one. #}
{% macro duckdb__check_table_is_in_reach(db, name) -%}
{%- set query -%}
select path
from ({{ sqlassoc.duckdb__nested_paths() }}) as nested
join (
    select database_name, schema_oid, table_name as name from duckdb_tables()
    union all
    select database_name, schema_oid, view_name from duckdb_views() where not internal
) as relations on (relations.database_name, schema_oid) = (nested.database_name, oid)
where lower({{ sqlassoc.literal(name | replace('"', "")) }}) in (
    lower(path || '.' || name), lower(nested.database_name || '.' || path || '.' || name),
    case when (nested.database_name, path) = (current_database(), current_schema()) then lower(name) end)
{%- endset -%}
{%- for nested in sqlassoc.duckdb__among_nested(db, query) -%}
    {%- do sqlassoc.fail("source", sqlassoc.shown(name) ~ " is in the nested schema " ~ sqlassoc.shown(nested.path)
        ~ ", where sqlassoc cannot read tables by name. Make a view of it in a schema at the top level.") -%}
{%- endfor -%}
{%- endmacro %}
