{# Registers the SQL functions, for `dbt run-operation sqlassoc.install`. #}
{% macro install(schema=none) %}
    {% set db = dict(sqlassoc.new_db(), in_transaction=true) %}
    {% set db = sqlassoc.open_model_schema(db, target.database, schema or target.schema) %}
    {% set names = sqlassoc.install_functions(db) %}
    {% do adapter.commit() %}
    {% do log("Registered " ~ names | length ~ " functions in " ~ db.schema ~ ".", info=true) %}
{% endmacro %}
