{# Spark's types, and how it compares their values. duckdb/types.sql describes each. #}

{% macro spark__column_type(db, step, source, column) %}
    {% set type = sqlassoc.fetch_rows(db, step, "describe query select " ~ column ~ " from " ~ source)[0].data_type %}
    {% set is_text = type.startswith(("string", "char", "varchar")) %}
    {% set collation = type.partition(" collate ")[2] if is_text else "" %}
    {% do return({
        "name": "integer" if type == "int" else type, "is_text": is_text, "can_hash": true,
        "is_nested": type.startswith(("array", "map", "struct", "variant")),
        "collation": none if collation | upper in ["", "UTF8_BINARY"] else collation,
    }) %}
{% endmacro %}

{% macro spark__bytes_type() %}binary{% endmacro %}
