{# dbt's way to reach the database. Python has its own, and does not load this folder. #}

{% macro run_statement(run, step, sql) %}
    {% if sql.strip() %}{% do adapter.execute(sql, auto_begin=run.get("transacts", false)) %}{% endif %}
{% endmacro %}

{# Reads the cursor, as `run_query` would guess at the values' types. #}
{% macro fetch_rows(run, step, sql) %}
    {% set rows = [] %}
    {% if sql.strip() %}
        {% set cursor = adapter.add_query(sql, auto_begin=run.get("transacts", false))[1] %}
        {% set names = cursor.description | map("first") | list %}
        {% for values in cursor.fetchall() %}
            {% set row = {} %}
            {% for name, value in zip(names, values) %}
                {% do row.update({name: value | int if value.as_tuple is defined else value}) %}
            {% endfor %}
            {% do rows.append(row) %}
        {% endfor %}
    {% endif %}
    {{ return(rows) }}
{% endmacro %}

{% macro fetch_columns(run, step, sql) %}
    {{ return(adapter.add_query(sql, auto_begin=run.get("transacts", false))[1].description | map("first") | list) }}
{% endmacro %}

{% macro fail(kind, message) %}
    {% do exceptions.raise_compiler_error(message, model if model is mapping else none) %}
{% endmacro %}
