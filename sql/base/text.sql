{# Users' text enters SQL only through `identifier` and `literal`. #}
{% macro identifier(name) -%}
{{ sqlassoc.dialect("identifier", name) }}
{%- endmacro %}

{% macro literal(value) -%}
{%- if value is none -%}null
{%- elif value is number -%}{{ value | lower }}
{%- else -%}{{ sqlassoc.dialect("text_literal", value | string) }}
{%- endif -%}
{%- endmacro %}

{% macro literals(values) -%}
{%- for value in values %}{{ sqlassoc.literal(value) }}{{ ", " if not loop.last }}{% endfor -%}
{%- endmacro %}

{% macro as_string(value) -%}
cast({{ value }} as {{ sqlassoc.dialect("text_type") }})
{%- endmacro %}

{# The item of a one-item array. #}
{% macro only(items) %}{{ sqlassoc.dialect("element", items, 1) }}{% endmacro %}

{# A literal of one of our own values, which may hold an arrow or an author's name. #}
{% macro own_literal(value) -%}
{%- if value is string and not value.isascii() -%}
    {%- set letters = value.maketrans("ńčöéó", "ncoeo") -%}
    {{ sqlassoc.dialect("own_text", value, value.translate(letters) | replace("→", "->")) }}
{%- else -%}
    {{ sqlassoc.literal(value) }}
{%- endif -%}
{%- endmacro %}

{% macro plain_text(value) -%}
{{ sqlassoc.dialect("text_label", sqlassoc.as_string(value)) }}
{%- endmacro %}

{# Yields the name of an item that was given as a driver returns it. #}
{% macro item_name(value) -%}
{%- if value is boolean -%}
    {{ value | lower }}
{%- elif sqlassoc.is_bytes(value) -%}
    \x{{ value.hex() }}
{%- elif value.as_tuple is defined -%}
    {{ "{:f}".format(value) }}
{%- elif value.total_seconds is defined -%}
    {{ value.days }} days {{ value.seconds }} seconds {{ value.microseconds }} microseconds
{%- else -%}
    {{ value }}
{%- endif -%}
{%- endmacro %}

{# A value as a driver returns it, as text that the engine reads as the type beside it. Bytes have no such text. #}
{% macro value_literal(value) -%}
{{ sqlassoc.dialect("from_hex", value.hex()) if sqlassoc.is_bytes(value)
    else sqlassoc.literal(sqlassoc.item_name(value)) }}
{%- endmacro %}

{# A condition that a column has a value, which is read as the column's type. #}
{% macro has_value(column, value) -%}
{{ column }} {{ "is null" if value is none else "= " ~ sqlassoc.value_literal(value) }}
{%- endmacro %}

{% macro is_bytes(value) %}
    {% do return(value is sequence and value.hex is defined) %}
{% endmacro %}

{# Yields the full name of a relation in the schema of the results. #}
{% macro relation(db, name) -%}
{{ db.namespace }}.{{ sqlassoc.identifier(name) }}
{%- endmacro %}

{% macro all_of(table) %}select * from {{ table }}{% endmacro %}

{# Yields what follows `values`, for rows of our own that are given as mappings. #}
{% macro own_rows(rows) -%}
{%- for row in rows %}
    ({% for value in row.values() %}{{ sqlassoc.own_literal(value) }}{{ ", " if not loop.last }}{% endfor %})
    {{- "," if not loop.last }}
{%- endfor %}
{%- endmacro %}

{% macro all_rows(db, name) -%}
{{ sqlassoc.all_of(sqlassoc.relation(db, name)) }}
{%- endmacro %}
