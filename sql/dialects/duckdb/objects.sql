{# How DuckDB names, lists and changes tables and views. #}

{# How a view names a table beside it: bare, so that the file can be renamed or attached. #}
{% macro duckdb__neighbour(run, name) -%}
{{ sqlassoc.identifier(name) }}
{%- endmacro %}

{# Yields the tables and views that `name` could mean, or more: (database, schema, name, kind, precedence).
   An unqualified name means the one of least precedence; NULL is out of the search path. #}
{% macro duckdb__relations(run, name) -%}
select database_name as "database", schema_name as "schema", name, kind,
    case when database_name = 'temp' then 0
        when database_name = current_database() and schema_name = current_schema() then 1
        when in_search_path(database_name, schema_name) then 2 end as precedence
from (
    select database_name, schema_name, schema_oid, table_name as name, 'table' as kind from duckdb_tables()
    union all
    select database_name, schema_name, schema_oid, view_name, 'view' from duckdb_views() where not internal
) as relations
where (database_name, schema_oid) not in (select (database_name, oid) from ({{ sqlassoc.duckdb__nested_schemas() }}))
{%- endmacro %}

{# Yields the columns of the named relations in the run's schema, in order: (relation, name). #}
{% macro duckdb__columns(run, names) -%}
select table_name as relation, column_name as name
from duckdb_columns()
where {{ sqlassoc.duckdb__is_among(run, "table_name", names) }}
order by column_index asc
{%- endmacro %}

{# The condition that a row of DuckDB's catalogue is about one of the named relations in the run's schema. #}
{% macro duckdb__is_among(run, column, names) -%}
database_name = {{ sqlassoc.literal(run.database) }} and schema_name = {{ sqlassoc.literal(run.schema) }}
    and {{ column }} in ({{ sqlassoc.literals(names) }})
    and (database_name, schema_oid) in (
        select (database_name, oid) from ({{ sqlassoc.duckdb__schemas() }}) where parent_schema_oid is null)
{%- endmacro %}

{# Yields the views that read the named relations: (schema, name).
   DuckDB does not track this, so it is read off each view's normalised SQL. #}
{% macro duckdb__dependents(run, names) -%}
{%- set database = "regexp_escape(" ~ sqlassoc.literal(run.database | replace('"', "")) ~ ")" -%}
{%- set schema = "regexp_escape(" ~ sqlassoc.literal(run.schema | replace('"', "")) ~ ")" -%}
select distinct views.schema_name as "schema", views.view_name as name
from duckdb_views() as views, unnest([{{ sqlassoc.literals(names) }}]) as used(name)
where not views.internal and regexp_matches(
    replace(views.sql, '"', ''),
    '(FROM|JOIN| ,) \(*((' || {{ database }} || '\.)?' || {{ schema }} || '\.|' || {{ database }} || '\.)'
        || case when (views.database_name, views.schema_name)
                    = ({{ sqlassoc.literals([run.database, run.schema]) }})
                or (views.database_name, views.schema_name, used.name) not in (
                    select ("database", "schema", name) from ({{ sqlassoc.duckdb__relations(run, none) }}))
            then '?' else '' end
        || regexp_escape(replace(used.name, '"', '')) || '([ ,;)]|$)',
    'i')
{%- endmacro %}

{% macro duckdb__work_table(run, name) -%}
temp.main.{{ name }}
{%- endmacro %}

{% macro duckdb__create_work_table(table, query) -%}
create temp table {{ table }} as
{{ query }}
{%- endmacro %}

{% macro duckdb__drop_work_table(table) -%}
drop table {{ table }}
{%- endmacro %}

{# Gives stored tables the rows of run.stored. Views bind late, and readers keep their snapshot. #}
{% macro duckdb__refill(run, tables) -%}
{%- for table in tables -%}
    {%- do sqlassoc.run_statement(run, "store " ~ table.name,
        "create or replace table " ~ sqlassoc.relation(run, table.name) ~ " as\n" ~ run.stored[table.suffix]) -%}
{%- endfor -%}
{%- endmacro %}

{# Yields the functions of the run's schema that have one of the names: (name, remark). #}
{% macro duckdb__functions(run, names) -%}
select function_name as name, "comment" as remark
from duckdb_functions()
where (database_name, schema_name) = ({{ sqlassoc.literals([run.database, run.schema]) }})
    and lower(function_name) in ({{ sqlassoc.literals(names) }})
{%- endmacro %}

{# A function of the four cells. #}
{% macro duckdb__create_function(name, body, remark) -%}
create or replace macro {{ name }}(f11, f10, f01, f00) as {{ body }};
comment on macro {{ name }} is {{ remark }}
{%- endmacro %}
