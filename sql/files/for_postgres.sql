{# Writing a staged table as the text that PostgreSQL's COPY reads. #}

{# Every value is in quotes, so that none is taken for NULL or for the end of the data. #}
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
