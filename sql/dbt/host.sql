{# dbt's way to reach the database. Python has its own, and does not load this folder. #}

{% macro run_statement(db, step, sql) %}
    {% if sql.strip() %}{% do sqlassoc.send(db, step, sql) %}{% endif %}
{% endmacro %}

{# Reads the cursor, as `run_query` would guess at the values' types. #}
{% macro fetch_rows(db, step, sql) %}
    {% if not sql.strip() %}{% do return([]) %}{% endif %}
    {% set cursor, rows = sqlassoc.send(db, step, sql), [] %}
    {% set names = cursor.description | map("first") | list %}
    {% for values in cursor.fetchall() %}
        {% set row = {} %}
        {% for name, value in zip(names, values) %}
            {% do row.update({name: value | int if value.as_tuple is defined else value}) %}
        {% endfor %}
        {% do rows.append(row) %}
    {% endfor %}
    {% do return(rows) %}
{% endmacro %}

{% macro fetch_columns(db, step, sql) %}
    {% do return(sqlassoc.send(db, step, sql).description | map("first") | list) %}
{% endmacro %}

{% macro fail(kind, message) %}
    {% do exceptions.raise_compiler_error(message, model if model is mapping else none) %}
{% endmacro %}

{# Runs a statement, and returns its cursor. A macro cannot catch the database's error, so the step is noted in the
   graph while it runs, and `name_failed_steps` finds it there. dbt 1.12 would give only a copy of the model's node. #}
{% macro send(db, step, sql) %}
    {% set steps = graph.setdefault("sqlassoc_steps", {}) %}
    {% set model_id = model.unique_id if model is mapping else none %}
    {% do steps.update({model_id: step}) %}
    {% set cursor = adapter.add_query(sql, auto_begin=db.in_transaction)[1] %}
    {% do steps.update({model_id: none}) %}
    {% do return(cursor) %}
{% endmacro %}

{# This package's on-run-end hook. #}
{% macro name_failed_steps() %}
    {% for result in (results if execute else []) %}
        {% set step = graph.get("sqlassoc_steps", {}).get(result.node.unique_id) %}
        {% if step %}
            {% do log(result.node.name ~ ": sqlassoc could not " ~ step ~ ". dbt's log has the statement.",
                info=true) %}
        {% endif %}
    {% endfor %}
{% endmacro %}
