{# 95% bounds. `quantile` is the normal one, negative for the lower bound. #}

{% macro confidence_bound(quantile) -%}
case when r1 > 0 then least(greatest(
    (f11 + {{ quantile ** 2 / 2 }} + {{ quantile }} * sqrt(f11 * f10 / r1 + {{ quantile ** 2 / 4 }}))
        / (r1 + {{ quantile ** 2 }}), 0), 1) end
{%- endmacro %}

{# A rule never seen has a lift of 0, which is its lower bound too. Its upper one is unknown. #}
{% macro lift_bound(quantile) -%}
case when f11 > 0
    then n * f11 / (r1 * c1) * exp({{ quantile }} * sqrt(greatest(1 / f11 - (f10 + f01) / (r1 * c1) - 1 / n, 0)))
    {{- " when r1 * c1 > 0 then 0" if quantile < 0 }} end
{%- endmacro %}

{% macro odds_ratio_bound(quantile) -%}
case when least(f11, f10, f01, f00) > 0
    then f11 * f00 / (f10 * f01) * exp({{ quantile }} * sqrt(1 / f11 + 1 / f10 + 1 / f01 + 1 / f00)) end
{%- endmacro %}
