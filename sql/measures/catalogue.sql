{# Hands the caller each measure. `value`, divided by `over` if there is one, is written in the
   terms of formulas.sql. #}
{% macro measures() -%}
{{ caller({"name": "support_count", "value": "f11", "is_count": true}) }}
{{ caller({"name": "support", "value": "f11", "over": "n"}) }}
{{ caller({"name": "confidence", "value": "f11", "over": "r1"}) }}
{{ caller({"name": "lift", "value": "n * f11", "over": "r1 * c1"}) }}
{{ caller({"name": "phi", "value": "d", "over": "sqrt((r1 * r0) * (c1 * c0))"}) }}
{{ caller({"name": "cosine", "value": "f11", "over": "sqrt(r1 * c1)"}) }}
{{ caller({"name": "chi_squared", "value": "n * d * d", "over": "(r1 * r0) * (c1 * c0)"}) }}
{%- endmacro %}
