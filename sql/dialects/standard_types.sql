{# The forms for types and text that an engine gets unless it has its own. #}

{# A literal of our own text. `in_ascii` stands in for it where the database's encoding is not Unicode. #}
{% macro standard__own_text(text, in_ascii) %}{{ sqlassoc.literal(text) }}{% endmacro %}

{# An expression that is equal for two plain texts if a column of a text type takes them for the same. #}
{% macro standard__text_key(text, type) -%}
{{ "(" ~ text ~ " collate " ~ type.collation ~ ")" if type.collation else text }}
{%- endmacro %}

{# Bytes, from their hexadecimal digits. #}
{% macro standard__from_hex(digits) %}unhex('{{ digits }}'){% endmacro %}
