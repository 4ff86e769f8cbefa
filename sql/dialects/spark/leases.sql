{# Spark has no locks, so calls tell each other what they do through views: see spark_store/leases.py. #}

{% macro spark__lock_name(db, name) %}{% do db.session.store.lock(sqlassoc.name_key(name)) %}{% endmacro %}

{% macro spark__lease(process, renewed_at, has_lock) -%}
select '{{ process }}' as process, {{ renewed_at }} as renewed_at, {{ has_lock | lower }} as has_lock
{%- endmacro %}

{% macro spark__clock() -%}
select unix_seconds(current_timestamp())
{%- endmacro %}

{# A lease is a view, so the schema must be there first. #}
{% macro spark__lock_schema(db) %}
    {% if not db.schema_exists %}
        {% do sqlassoc.run_statement(db, "create the schema", "create schema if not exists " ~ db.namespace) %}
    {% endif %}
    {% do db.session.store.lock_catalogue() %}
{% endmacro %}
