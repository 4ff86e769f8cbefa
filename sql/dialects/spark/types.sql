{# Spark's types, and how it compares their values. duckdb/types.sql describes each. #}

{% macro spark__column_type(run, source, column) -%}
{%- set type = sqlassoc.fetch_rows(run, "check where" if run.options.where else "read a type",
    "describe query select " ~ column ~ " from " ~ source)[0].data_type -%}
{%- set collation = type.partition(" collate ")[2] if type.startswith(("string", "char", "varchar")) else "" -%}
{{ sqlassoc.spark__rows("name, is_text, is_nested, can_hash, collation", [["integer" if type == "int" else type,
    type.startswith(("string", "char", "varchar")), type.startswith(("array", "map", "struct", "variant")), true,
    none if collation | upper in ["", "UTF8_BINARY"] else collation]]) }}
{%- endmacro %}
