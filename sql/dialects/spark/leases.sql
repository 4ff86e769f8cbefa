{# Spark has no locks, so calls tell each other what they do through views: see spark_store/leases.py. #}

{# No statement of Spark's: the session takes the lock. `key` is a run's [schema, name], or else stands for
   the catalogue, which `upgrade` locks once the schema is there. #}
{% macro spark__lock(key) -%}
{{ "lock " ~ sqlassoc.spark__key(fromjson(key)[1]) if key.startswith("[") }}
{%- endmacro %}

{% macro spark__lease(process, renewed_at, has_lock) -%}
select '{{ process }}' as process, {{ renewed_at }} as renewed_at, {{ has_lock | lower }} as has_lock
{%- endmacro %}

{% macro spark__clock() -%}
select unix_seconds(current_timestamp())
{%- endmacro %}
