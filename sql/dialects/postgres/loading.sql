{# Copying a staged file or frame from DuckDB to PostgreSQL. `types` has DuckDB's type of each column. #}

{# Returns PostgreSQL's type for one of DuckDB's that is not a list. What it lacks is text. #}
{% macro postgres__loaded_type(type) %}
    {% set same = ["SMALLINT", "INTEGER", "BIGINT", "BOOLEAN", "DATE", "TIME", "UUID", "TIMESTAMP",
        "TIMESTAMP WITH TIME ZONE"] %}
    {% set others = {
        "DOUBLE": "double precision", "FLOAT": "real", "TINYINT": "smallint", "UTINYINT": "smallint",
        "USMALLINT": "integer", "UINTEGER": "bigint", "UBIGINT": "numeric", "HUGEINT": "numeric", "UHUGEINT": "numeric",
        "TIMESTAMP_NS": "timestamp", "TIMESTAMP_MS": "timestamp", "TIMESTAMP_S": "timestamp", "BLOB": "bytea",
    } %}
    {% set is_same = type in same or modules.re.fullmatch("DECIMAL\\(\\d+,\\d+\\)", type) %}
    {% do return(type if is_same else others.get(type, "text")) %}
{% endmacro %}

{% macro postgres__create_loaded(table, types) -%}
create temp table {{ table }} (
{%- for name, type in types.items() %}
    {{ sqlassoc.identifier(name) }} {{ sqlassoc.postgres__loaded_type(type.removesuffix("[]")) }}
    {{- "[]" if type.endswith("[]") }}{{ "," if not loop.last }}
{%- endfor %}
)
{%- endmacro %}

{% macro postgres__load(table) %}copy {{ table }} from stdin (format csv){% endmacro %}
