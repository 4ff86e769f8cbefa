{# Registers assoc_<measure>(f11, f10, f01, f00) in a schema, and returns their names. Ours carry a comment that
   starts with "sqlassoc", and a function of the same name without it is left alone. #}
{% macro install_functions(db) %}
    {% set measures = {} %}
    {% for measure in sqlassoc.measures() if sqlassoc.is_of_one_table(measure) %}
        {% do measures.update({"assoc_" ~ measure.name: measure}) %}
    {% endfor %}
    {% do sqlassoc.ensure_schema(db) %}
    {% for found in sqlassoc.fetch_rows(db, "find functions", sqlassoc.dialect("functions", db, measures | list))
        if not (found.remark or "").startswith("sqlassoc") %}
        {% do sqlassoc.fail("conflict", "The function " ~ sqlassoc.shown(found.name) ~ " already exists in the schema "
            ~ sqlassoc.shown(db.schema) ~ ", and sqlassoc did not make it. Pick another schema, or rename it.") %}
    {% endfor %}
    {% for name, measure in measures.items() %}
        {% set body = sqlassoc.measure(measure.name, "f11", "f10", "f01", "f00") %}
        {% set remark = sqlassoc.literal("sqlassoc: " ~ sqlassoc.written_formula(measure)) %}
        {% set statement = sqlassoc.dialect("create_function", sqlassoc.relation(db, name), body, remark) %}
        {% do sqlassoc.run_statement(db, "register " ~ name, statement) %}
    {% endfor %}
    {% do return(measures | list) %}
{% endmacro %}
