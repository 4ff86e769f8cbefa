{# Sums within one row. duckdb/series.sql describes each. #}

{% macro spark__sum_over(values, term) -%}
aggregate(cast(array({{ values }}) as array<double>), 0D, (so_far, x) -> so_far + ({{ term }}))
{%- endmacro %}

{% macro spark__sum_of_products(ratio, n) -%}
aggregate(reverse({{ sqlassoc.spark__steps(n) }}), 0D, (rest, j) -> {{ ratio }} * (1 + rest))
{%- endmacro %}

{% macro spark__terms_to_reach(ratio, n, goal) -%}
abs(aggregate({{ sqlassoc.spark__steps(n) }}, greatest({{ goal }}, 0D),
    (rest, j) -> {{ sqlassoc.step_to_goal(ratio) }}))
{%- endmacro %}

{# 0 to n - 1. A sequence is never empty. #}
{% macro spark__steps(n) -%}
slice(sequence(0, cast({{ n }} as integer)), 1, cast({{ n }} as integer))
{%- endmacro %}

{% macro spark__inner_product(left, right) -%}
aggregate(zip_with({{ left }}, {{ right }}, (x, y) -> x * y), 0D, (total, product) -> total + product)
{%- endmacro %}

{# Spark copies a column's whole expression into each place of a condition that names it, and runs out of memory. #}
{% macro spark__applied(formula, value) -%}
transform(array({{ value }}), argument -> {{ formula("argument") }})[0]
{%- endmacro %}
