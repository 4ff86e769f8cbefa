{# Sums within one row. duckdb/series.sql describes each. #}

{% macro postgres__sum_over(values, term) -%}
(select sum({{ term }}) from unnest(cast(array[{{ values }}] as double precision[])) as x)
{%- endmacro %}

{% macro postgres__sum_of_products(ratio, n) -%}
(select coalesce(sum(term), 0) from ({{ sqlassoc.postgres__products(ratio, n) }}) as terms)
{%- endmacro %}

{% macro postgres__terms_to_reach(ratio, n, goal) -%}
(select count(*) from (
    select sum(term) over (order by j) - term as sum_before from ({{ sqlassoc.postgres__products(ratio, n) }}) as terms
) as sums where sum_before < (select {{ goal }}))
{%- endmacro %}

{% macro postgres__products(ratio, n) -%}
select j, exp(greatest(sum(ln({{ ratio }})) over (order by j), -700)) as term
from generate_series(0, cast({{ n }} as integer) - 1) as j
{%- endmacro %}
