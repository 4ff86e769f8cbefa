{# Where a PostgreSQL session puts results, and its settings. duckdb/session.sql describes each. #}

{% macro postgres__place(run, schema) -%}
select current_database() as "database", name as "schema",
    exists (select from pg_namespace where nspname = name) as schema_exists,
    case when cast(current_setting('server_version_num') as integer) < 140000 then 'PostgreSQL 14' end as needs_version
from (select coalesce(cast({{ sqlassoc.literal(schema) }} as text), current_schema()) as name) as wanted
{%- endmacro %}

{% macro postgres__namespace(database, schema) -%}
{{ sqlassoc.identifier(schema) }}
{%- endmacro %}

{% macro postgres__setting(name) -%}
select current_setting('{{ name }}') as "value"
{%- endmacro %}

{% macro postgres__set(name, value) -%}
set local {{ name }} = {{ sqlassoc.literal(value) }}
{%- endmacro %}
