{# Sums within one row. Lambdas, unlike subqueries, cost nothing when their column is not read. #}

{# Sums `term`, an expression over x, for x in a comma-separated list. #}
{% macro duckdb__sum_over(values, term) -%}
list_sum(list_transform([{{ values }}], lambda x: {{ term }}))
{%- endmacro %}

{# r(0) + r(0) r(1) + … to at least n terms, where `ratio` is r as an expression over j. #}
{% macro duckdb__sum_of_products(ratio, n) -%}
{{ sqlassoc.duckdb__fold(ratio ~ " * (1 + rest)", n, "0e0", "side * side - 1 - block * side", "-") }}
{%- endmacro %}

{# How many terms of that series, at most n, it takes to reach `goal`. #}
{% macro duckdb__terms_to_reach(ratio, n, goal) -%}
abs({{ sqlassoc.duckdb__fold(sqlassoc.step_to_goal(ratio), n, "greatest(" ~ goal ~ ", 0)", "block * side", "+") }})
{%- endmacro %}

{# Folds `step`, an expression over rest and j, across a square of at least n values of j.
   One list of them all would take gigabytes at 100 million baskets. #}
{% macro duckdb__fold(step, n, initial, first_j, direction) -%}
{%- set start = "cast(" ~ first_j ~ " as bigint)" -%}
{%- set one_block = "range(" ~ start ~ ", " ~ start ~ " " ~ direction ~ " side, " ~ direction ~ "1)" -%}
{%- set across_block = sqlassoc.duckdb__reduce(one_block, "lambda rest, j: " ~ step, "so_far") -%}
list_transform([cast(ceil(sqrt({{ n }})) as bigint)],
    lambda side: {{ sqlassoc.duckdb__reduce("range(side)", "lambda so_far, block: " ~ across_block, initial) }})[1]
{%- endmacro %}

{# The initial value leads the list. Given it as a third argument, DuckDB 1.5 lets the lambda read
   the columns of another row (https://github.com/duckdb/duckdb/issues/25816). #}
{% macro duckdb__reduce(numbers, function, initial) -%}
list_reduce(list_concat([{{ initial }}], cast({{ numbers }} as double[])), {{ function }})
{%- endmacro %}

{# Fails on DuckDB 1.5 if the run's views are still those of the first release, which gave that third argument. #}
{% macro duckdb__check_views_compute_right(db, name) %}
    {% set query -%}
select view_name
from duckdb_views()
join {{ sqlassoc.relation(db, "sqlassoc_relations") }} on relation = view_name and run = {{ sqlassoc.literal(name) }}
where sql ilike '%list_reduce(cast(%'
    and (database_name, schema_name) = ({{ sqlassoc.literals([db.database, db.schema]) }})
    {%- endset %}
    {% if sqlassoc.duckdb__is_version_1(db) and sqlassoc.fetch_rows(db, "check the run's views", query) %}
        {% do sqlassoc.fail("conflict", "The run " ~ sqlassoc.shown(name) ~ " is from an earlier release, whose exact"
            ~ " tests DuckDB 1.5 computes wrongly. Mine it again, or read it with DuckDB 2.") %}
    {% endif %}
{% endmacro %}

{# Of two lists of doubles that are equally long. NULL if either is. #}
{% macro duckdb__inner_product(left, right) %}list_inner_product({{ left }}, {{ right }}){% endmacro %}
