{# Sums within one row. duckdb/series.sql describes each. #}

{% macro postgres__sum_over(values, term) -%}
(select sum({{ term }}) from unnest(cast(array[{{ values }}] as double precision[])) as x)
{%- endmacro %}

{% macro postgres__sum_of_products(ratio, n) -%}
(select coalesce(sum(term), 0) from ({{ sqlassoc.postgres__products(ratio, n) }}) as terms)
{%- endmacro %}

{% macro postgres__terms_to_reach(ratio, n, goal) -%}
(select count(*) from (
    select sum(term) over (order by step rows unbounded preceding) - term as sum_before
    from ({{ sqlassoc.postgres__products(ratio, n) }}) as terms
) as sums where sum_before < (select {{ goal }}))
{%- endmacro %}

{# Steps come from an array, as the planner takes generate_series for 1,000 rows and starts its JIT compiler. #}
{% macro postgres__products(ratio, n) -%}
select step, exp(greatest(sum(ln({{ ratio }})) over (order by step rows unbounded preceding), -700)) as term
from (
    select step, cast(step - 1 as double precision) as j
    from unnest(array_fill(true, array[cast({{ n }} as integer)])) with ordinality as steps (filler, step)
) as steps
{%- endmacro %}

{# Without this, each term is copied into all that use it. The copies take minutes to compile. #}
{% macro postgres__fence() %}offset 0{% endmacro %}

{# In the from clause, unnest would first store its rows. #}
{% macro postgres__inner_product(left, right) -%}
(select sum(x * y) from (select unnest({{ left }}) as x, unnest({{ right }}) as y) as elements)
{%- endmacro %}

{# Unlike a fence around the whole, this lets a reader's conditions through to the relation. #}
{% macro postgres__with_column_computed_once(relation, name, expression) -%}
select * from {{ relation }} as given cross join lateral (select {{ expression }} as {{ name }} offset 0) as computed
{%- endmacro %}
