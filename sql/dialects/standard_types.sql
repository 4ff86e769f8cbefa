{# The forms for types and text that an engine gets unless it has its own. #}

{# A literal of our own text. `in_ascii` stands in for it where the database's encoding is not Unicode. #}
{% macro standard__own_text(text, in_ascii) %}{{ sqlassoc.literal(text) }}{% endmacro %}
