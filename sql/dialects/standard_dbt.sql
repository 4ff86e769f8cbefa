{# An engine that the dbt package does not run on has these forms. duckdb/dbt.sql describes them. #}

{% macro standard__model_schema(database, schema) %}
    {% do sqlassoc.fail("option", "From dbt, sqlassoc runs on DuckDB and PostgreSQL, not on " ~ target.type ~ ".") %}
{% endmacro %}

{% macro standard__locks_catalogue() %}{% do return(true) %}{% endmacro %}
