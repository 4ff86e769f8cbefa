{# Where a DuckDB session puts results, and its settings and transactions. #}

{# Returns where results go: (database, schema, schema_exists, needs_version). `attached.schema` picks a database. #}
{% macro duckdb__place(db, schema) %}
    {% set wanted = "coalesce(" ~ sqlassoc.literal(schema) ~ ", current_schema())" %}
    {% do sqlassoc.duckdb__check_schema_is_not_nested(db, wanted) %}
    {% do return(sqlassoc.fetch_row(db, "find the schema", sqlassoc.duckdb__place_of(wanted))) %}
{% endmacro %}

{% macro duckdb__place_of(wanted) -%}
with wanted as (select {{ wanted }} as name),
placed as (
    select coalesce(database_name, current_database()) as "database",
        case when database_name is null then name else name[length(database_name) + 2:] end as name
    from wanted
    left join duckdb_databases() on starts_with(lower(name), lower(database_name) || '.')
)
select "database", coalesce(schema_name, name) as "schema", schema_name is not null as schema_exists,
    case when regexp_matches(version(), '^v?(0|1[.][0-4])[.]') then 'DuckDB 1.5' end as needs_version
from placed
left join ({{ sqlassoc.duckdb__schemas() }})
    on database_name = "database" and lower(schema_name) = lower(name) and parent_schema_oid is null
{%- endmacro %}

{# Three parts, since a file named like a schema makes two ambiguous. #}
{% macro duckdb__namespace(database, schema) -%}
{{ sqlassoc.identifier(database) }}.{{ sqlassoc.identifier(schema) }}
{%- endmacro %}

{# Yields the current value of a setting: (value, is_locked). #}
{% macro duckdb__setting(name) -%}
select cast(current_setting('{{ name }}') as varchar) as "value",
    current_setting('lock_configuration') as "is_locked"
{%- endmacro %}

{# For this connection alone where DuckDB allows it: others may be at work in the same database. #}
{% macro duckdb__set(name, value) -%}
{%- set is_local = name in ["preserve_insertion_order", "perfect_ht_threshold", "preserve_identifier_case"] -%}
set {{ "session" if is_local }} {{ name }} = {{ sqlassoc.literal(value) }}
{%- endmacro %}

{# Goes back to the default, which a rounded memory_limit would not. #}
{% macro duckdb__unset(name) -%}
{%- if not name.startswith("current_transaction") -%}
reset {{ "session" if name not in ["memory_limit", "threads"] }} {{ name }}
{%- endif -%}
{%- endmacro %}

{# Yields a number that repeats only inside an open transaction: (id). #}
{% macro duckdb__transaction_id() -%}
select txid_current() as id
{%- endmacro %}

{% macro duckdb__transaction_is_snapshot() %}{% do return(true) %}{% endmacro %}

{# DuckDB 2 aborts a transaction even on a misspelt column, unless told not to. #}
{% macro duckdb__forgive_syntax_errors(db) -%}
{%- if sqlassoc.fetch_rows(db, "read setting", "select 1 from duckdb_settings()"
    ~ " where name = 'default_transaction_invalidation_policy' and value like 'ALL%'") -%}
    {%- set policy = "SYNTACTIC_ERRORS_DO_NOT_INVALIDATE" -%}
    {%- do sqlassoc.change_settings(db, {"current_transaction_invalidation_policy": policy}) -%}
{%- endif -%}
{%- endmacro %}

{# Our SQL is in lower case, and its columns are looked up by name, so upper case must not be forced on it. #}
{% macro duckdb__keep_identifier_case(db) -%}
{%- set name = "preserve_identifier_case" -%}
{%- set setting = sqlassoc.current_setting(db, name) -%}
{%- if setting.value == "uppercase" and setting.is_locked -%}
    {%- do sqlassoc.fail("option", "db has " ~ name ~ " set to 'uppercase' and its configuration locked,"
        ~ " but sqlassoc needs names in lower case. Change the setting before lock_configuration is set.") -%}
{%- elif setting.value == "uppercase" -%}
    {%- do sqlassoc.change_settings(db, {name: "preserve_case"}) -%}
{%- endif -%}
{%- endmacro %}

{% macro duckdb__is_version_1(db) %}
    {% do return(sqlassoc.fetch_row(db, "read the version", "select version() as name").name.startswith("v1.")) %}
{% endmacro %}
