{# Spark and files. files/exporting.sql describes this. #}

{# Every value travels as text, since Spark's JSON would cut a timestamp to milliseconds. #}
{% macro spark__describe_export(db, relation) -%}
{%- set columns = [] -%}
{%- set types = {
    "tinyint": "TINYINT", "smallint": "SMALLINT", "int": "INTEGER", "bigint": "BIGINT", "float": "FLOAT",
    "double": "DOUBLE", "boolean": "BOOLEAN", "date": "DATE", "timestamp": "TIMESTAMPTZ",
    "timestamp_ntz": "TIMESTAMP", "binary": "BLOB",
} -%}
{%- set texts = {"BLOB": "hex(%s)", "TIMESTAMPTZ": "date_format(%s, 'yyyy-MM-dd HH:mm:ss.SSSSSSxxx')"} -%}
{%- for column in sqlassoc.fetch_rows(db, "read the rules' types", "describe query select * from " ~ relation) -%}
    {%- set name = sqlassoc.identifier(column.col_name) -%}
    {%- set element = column.data_type.removeprefix("array<").removesuffix(">") -%}
    {%- set is_list = element != column.data_type -%}
    {%- set type = element | upper if element.startswith("decimal") else types.get(element, "VARCHAR") -%}
    {%- set text = texts.get(type, "cast(%s as string)") -%}
    {%- set sql = "transform(" ~ name ~ ", element -> " ~ text | format("element") ~ ")" if is_list
        else text | format(name) -%}
    {%- do columns.append({"name": column.col_name, "is_list": is_list, "type": type, "sql": sql}) -%}
{%- endfor -%}
{%- do return(columns) -%}
{%- endmacro %}
