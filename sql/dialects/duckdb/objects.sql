{# How DuckDB names, lists and changes tables and views. #}

{# How a view names a table of its run: bare, so that the file can be renamed or attached. #}
{% macro duckdb__table_in_view(db, run_name, suffix) -%}
{{ sqlassoc.identifier(run_name ~ "_" ~ suffix) }}
{%- endmacro %}

{# A table of a database's main schema may also be named without that schema. #}
{% macro duckdb__spellings_of_name() %}
    {% do return(sqlassoc.standard__spellings_of_name()
        + ["case when schema = 'main' then database || '.' || name end"]) %}
{% endmacro %}

{# Yields the tables and views that `name` could mean, or more: (database, schema, name, kind, precedence).
   An unqualified name means the one of least precedence; NULL is out of the search path. #}
{% macro duckdb__relations(db, name) -%}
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
{% macro duckdb__columns(db, names) -%}
select table_name as relation, column_name as name
from duckdb_columns()
where {{ sqlassoc.duckdb__is_among(db, "table_name", names) }}
order by column_index asc
{%- endmacro %}

{# The condition that a row of DuckDB's catalogue is about one of the named relations in the run's schema. #}
{% macro duckdb__is_among(db, column, names) -%}
database_name = {{ sqlassoc.literal(db.database) }} and schema_name = {{ sqlassoc.literal(db.schema) }}
    and {{ column }} in ({{ sqlassoc.literals(names) }})
    and (database_name, schema_oid) in (
        select (database_name, oid) from ({{ sqlassoc.duckdb__schemas() }}) where parent_schema_oid is null)
{%- endmacro %}

{# Returns the views that read the named relations of a plan's run: (schema, name). #}
{% macro duckdb__dependents(db, names, plan) %}
    {% do return(sqlassoc.fetch_rows(db, "find dependent views", sqlassoc.duckdb__views_reading(db, names))) %}
{% endmacro %}

{# DuckDB does not track what a view reads, so only its normalised SQL tells. #}
{% macro duckdb__views_reading(db, names) -%}
{%- set database = "regexp_escape(" ~ sqlassoc.literal(db.database | replace('"', "")) ~ ")" -%}
{%- set schema = "regexp_escape(" ~ sqlassoc.literal(db.schema | replace('"', "")) ~ ")" -%}
select distinct views.schema_name as "schema", views.view_name as name
from duckdb_views() as views, unnest([{{ sqlassoc.literals(names) }}]) as used(name)
where not views.internal and regexp_matches(
    replace(views.sql, '"', ''),
    '(FROM|JOIN| ,) \(*((' || {{ database }} || '\.)?' || {{ schema }} || '\.|' || {{ database }} || '\.)'
        || case when (views.database_name, views.schema_name)
                    = ({{ sqlassoc.literals([db.database, db.schema]) }})
                or (views.database_name, views.schema_name, used.name) not in (
                    select ("database", "schema", name) from ({{ sqlassoc.duckdb__relations(db, none) }}))
            then '?' else '' end
        || regexp_escape(replace(used.name, '"', '')) || '([ ,;)]|$)',
    'i')
{%- endmacro %}

{% macro duckdb__work_table(db, name) -%}
temp.main.{{ name }}
{%- endmacro %}

{% macro duckdb__create_work_table(table, query) -%}
create temp table {{ table }} as
{{ query }}
{%- endmacro %}

{% macro duckdb__drop_work_table(table) -%}
drop table {{ table }}
{%- endmacro %}

{# Gives stored tables new rows. `queries` has them by name. Views bind late, and readers keep their snapshot. #}
{% macro duckdb__refill(db, queries) %}
    {% for name, query in queries.items() %}
        {% set statement = "create or replace table " ~ sqlassoc.relation(db, name) ~ " as\n" ~ query %}
        {% do sqlassoc.run_statement(db, "store " ~ name, statement) %}
    {% endfor %}
{% endmacro %}
