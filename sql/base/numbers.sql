{# Returns the number of ways to choose k of n. #}
{% macro choose(n, k) %}
    {% set ways = namespace(count=1) %}
    {% for taken in range(k) %}
        {% set ways.count = ways.count * (n - taken) // (taken + 1) %}
    {% endfor %}
    {% do return(ways.count) %}
{% endmacro %}

{# Returns the bytes in a size like 2GB or 1.5 GiB, or none if it is no such size. #}
{% macro size_in_bytes(text) %}
    {% set size = modules.re.fullmatch("(\\d+(?:\\.\\d+)?) *([MGT])(I?)B", text | string | trim | upper) %}
    {% if not size %}{% do return(none) %}{% endif %}
    {% set unit = (1024 if size[3] else 1000) ** ("MGT".index(size[2]) + 2) %}
    {% do return((size[1] | float * unit) | int) %}
{% endmacro %}

{# Returns whether a type, as `column_type` gives it, holds numbers. #}
{% macro is_numeric(type) %}
    {% set names = "(?!point)\\w*int(eger)?|numeric|decimal.*|double.*|real|float" %}
    {% do return(modules.re.fullmatch(names, type.name | lower) is not none) %}
{% endmacro %}

{# A number as a double. It goes through text, so that no engine reads it as a decimal first. #}
{% macro double_literal(number) -%}
{{ sqlassoc.dialect("double", "'" ~ number ~ "'") }}
{%- endmacro %}

{# `share` is a double. Comparing the rounded quotient agrees with the views, and keeps 7 in 100 at 0.07. #}
{% macro reaches_share(part, whole, share) -%}
{{ sqlassoc.dialect("double", part) }} / {{ whole }} >= {{ share }}
{%- endmacro %}
