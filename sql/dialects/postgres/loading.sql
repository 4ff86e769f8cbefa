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

{# Runs on DuckDB. Every value is in quotes, so that none is taken for NULL or for the end of the data. #}
{% macro write_for_postgres(table, types, path) -%}
copy (
    select {% for name, type in types.items() -%}
        {%- set cell = sqlassoc.staged_cell(name) -%}
        {%- if type.endswith("[]") -%}
            {{ sqlassoc.array_for_postgres(cell, type.removesuffix("[]")) }}
        {%- else -%}
            {{ sqlassoc.text_for_postgres(cell, type) }}
        {%- endif %} as c{{ loop.index }}{{ ", " if not loop.last }}
    {%- endfor %}
    from {{ table }} as staged
) to {{ sqlassoc.literal(path) }} (format csv, header false, force_quote *)
{%- endmacro %}

{% macro text_for_postgres(value, type) -%}
{%- if type == "BLOB" -%}
    '\x' || hex({{ value }})
{%- elif type.endswith("]") or type.startswith(("STRUCT", "MAP")) -%}
    cast(to_json({{ value }}) as text)
{%- else -%}
    cast({{ value }} as text)
{%- endif -%}
{%- endmacro %}

{% macro array_for_postgres(list, type) -%}
{%- set text = sqlassoc.text_for_postgres("element", type) -%}
case when len({{ list }}) = 0 then '{}' else '{' || array_to_string(list_transform({{ list }}, lambda element:
    coalesce('"' || replace(replace({{ text }}, '\', '\\'), '"', '\"') || '"', 'NULL')), ',') || '}' end
{%- endmacro %}
