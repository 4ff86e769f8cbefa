{# DuckDB's SQL functions, for query/functions.sql. #}

{# Yields the functions of the run's schema that have one of the names: (name, remark). #}
{% macro duckdb__functions(db, names) -%}
select function_name as name, "comment" as remark
from duckdb_functions()
where (database_name, schema_name) = ({{ sqlassoc.literals([db.database, db.schema]) }})
    and lower(function_name) in ({{ sqlassoc.literals(names) }})
{%- endmacro %}

{# A function of the four cells. #}
{% macro duckdb__create_function(name, body, remark) -%}
create or replace macro {{ name }}(f11, f10, f01, f00) as {{ body }};
comment on macro {{ name }} is {{ remark }}
{%- endmacro %}

{# Returns how the query of assoc_mine reads its arguments: (rows, min_support, max_length).
   The first is a query of (basket_1, item). #}
{% macro duckdb__arguments_of_mining() %}
    {% do return({
        "rows": "select #1 as basket_1, #2 as item from query(query)",
        "min_support": "cast(min_support as double)", "max_length": "max_length",
    }) %}
{% endmacro %}

{# `checks` has a message for each condition that the arguments must meet. They stand in a branch of their own,
   as DuckDB skips all of a query that it sees to be empty. #}
{% macro duckdb__create_mining_function(name, query, checks, remark) -%}
create or replace macro {{ name }}(query, min_support, max_length := 3) as table
select null as antecedent where case {% for condition, message in checks.items() -%}
    when ({{ condition }}) is not true then error({{ sqlassoc.literal("assoc_mine: " ~ message) }})
{% endfor %}end
union all by name
select * from ({{ query }});
comment on macro table {{ name }} is {{ remark }}
{%- endmacro %}

{% macro duckdb__true_or_error(condition, message) -%}
case when {{ condition }} then true else error({{ message }}) end
{%- endmacro %}
