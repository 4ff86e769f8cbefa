{# Conditions on the rows of a file that are no part of a basket. #}

{# `headers` has for each file the cells of its header, by column. #}
{% macro repeats_a_header(headers) -%}
{%- for header in headers -%}
    ({% for name, cell in header.items() -%}
        {{ sqlassoc.staged_cell(name) }} = {{ sqlassoc.literal(cell) }}{{ " and " if not loop.last }}
    {%- endfor %}){{ " or " if not loop.last }}
{%- endfor -%}
{%- endmacro %}

{# A row with no item, whose basket is like "Total" or "536365 Total". #}
{% macro is_subtotal(baskets, item, words) -%}
{{ sqlassoc.staged_cell(item) }} is null and regexp_matches(concat_ws(' ', {{ sqlassoc.staged_cells(baskets) }}),
    {{ sqlassoc.literal("(?i)(^| )(" ~ words ~ ")(:| |$)") }})
{%- endmacro %}

{% macro lacks_a_basket(baskets) -%}
{% for name in baskets %}{{ sqlassoc.staged_cell(name) }} is null or {% endfor %}false
{%- endmacro %}

{% macro is_one_of(name, values) -%}
{{ sqlassoc.staged_cell(name) }} in ({{ sqlassoc.literals(values) }})
{%- endmacro %}

{% macro is_like_but_not(name, pattern, values) -%}
regexp_full_match({{ sqlassoc.staged_cell(name) }}, {{ sqlassoc.literal(pattern) }})
    and not {{ sqlassoc.is_one_of(name, values) }}
{%- endmacro %}

{% macro null_if_one_of(name, values) -%}
case when not {{ sqlassoc.is_one_of(name, values) }} then {{ sqlassoc.staged_cell(name) }} end
{%- endmacro %}
