{# Sums within one row. Lambdas, unlike subqueries, cost nothing when their column is not read. #}

{# Sums `term`, an expression over x, for x in a comma-separated list. #}
{% macro duckdb__sum_over(values, term) -%}
list_sum(list_transform([{{ values }}], lambda x: {{ term }}))
{%- endmacro %}

{# r(0) + r(0) r(1) + … to n terms, where `ratio` is r as an expression over j. #}
{% macro duckdb__sum_of_products(ratio, n) -%}
list_reduce(cast(range(cast({{ n }} as bigint) - 1, -1, -1) as double[]), lambda rest, j: {{ ratio }} * (1 + rest), 0e0)
{%- endmacro %}

{# How many terms of that series, at most n, it takes to reach `goal`. The accumulator is what is
   left of the goal in units of the last term, and once it is reached, minus the answer. #}
{% macro duckdb__terms_to_reach(ratio, n, goal) -%}
abs(list_reduce(cast(range(cast({{ n }} as bigint)) as double[]),
    lambda rest, j: case when rest <= 0 then rest when rest <= {{ ratio }} then -1 - j else rest / {{ ratio }} - 1 end,
    greatest({{ goal }}, 0)))
{%- endmacro %}
