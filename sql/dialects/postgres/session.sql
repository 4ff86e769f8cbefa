{# Where a PostgreSQL session puts results, and its settings. duckdb/session.sql describes each. #}

{% macro postgres__place(db, schema) %}
    {% set query -%}
select current_database() as "database", name as "schema",
    exists (select from pg_namespace where nspname = name) as schema_exists,
    case when cast(current_setting('server_version_num') as integer) < 140000 then 'PostgreSQL 14' end as needs_version
from (select coalesce(cast({{ sqlassoc.literal(schema) }} as text), current_schema()) as name) as wanted
    {%- endset %}
    {% do return(sqlassoc.fetch_row(db, "find the schema", query)) %}
{% endmacro %}

{% macro postgres__namespace(database, schema) -%}
{{ sqlassoc.identifier(schema) }}
{%- endmacro %}

{% macro postgres__setting(name) -%}
select current_setting('{{ name }}') as "value"
{%- endmacro %}

{% macro postgres__set(name, value) -%}
set local {{ name }} = {{ sqlassoc.literal(value) }}
{%- endmacro %}

{# Begins a transaction as the caller's connection would. Unless the caller chose a level, it is read committed:
   after waiting for a lock, a run must see what its holder committed. An upgrade of the catalogue always must. #}
{% macro postgres__begin(db, isolation, is_read_only, is_deferrable) -%}
{%- set chosen = isolation or sqlassoc.postgres__isolation_of_session(db) -%}
{%- set is_upgrade = db.pending_revisions or db.missing_measures -%}
begin isolation level {{ chosen if chosen and not is_upgrade else "read committed" }}
{{- ", read only" if is_read_only }}{{ ", deferrable" if is_deferrable }}
{%- endmacro %}

{# Yields the level that the URL's options or a SET chose, and nothing for the server's default. #}
{% macro postgres__isolation_of_session(db) -%}
{%- set query -%}
select setting from pg_settings where name = 'default_transaction_isolation' and source in ('client', 'session')
{%- endset -%}
{{ sqlassoc.fetch_rows(db, "read setting", query) | map(attribute="setting") | join }}
{%- endmacro %}
