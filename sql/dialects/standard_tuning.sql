{# What makes an engine faster, as it is for an engine that has no form of its own. No result depends on these. #}

{# Returns the settings that hold from a stage on: see `tune`. #}
{% macro standard__tuning(stage) %}{% do return({}) %}{% endmacro %}

{# Returns the names of those that must not hold while the results are stored. #}
{% macro standard__settings_for_work_tables() %}{% do return([]) %}{% endmacro %}

{# Whether the engine can count in an array, for count/sieve.sql. It then needs `array_cell` too. #}
{% macro standard__counts_in_arrays() %}{% do return(false) %}{% endmacro %}

{# Whether lists are counted faster in the order of their prefixes. #}
{% macro standard__counts_faster_in_order() %}{% do return(false) %}{% endmacro %}

{# Returns into how many queries, joined by `union all`, the counting of a batch is split. #}
{% macro standard__shares_of_batch(n_pairs, n_groups) %}{% do return(1) %}{% endmacro %}

{# Returns how many source rows to gather into baskets at once, or none for all. A limit needs `is_in_part` too. #}
{% macro standard__rows_at_once(db) %}{% do return(none) %}{% endmacro %}

{# Returns how many matches the engine makes in about ten seconds on two cores. #}
{% macro standard__quick_matches() %}{% do return(300000000) %}{% endmacro %}

{# Ends a subquery whose columns are to be computed once, where the engine would inline them. #}
{% macro standard__fence() %}{% endmacro %}

{# Ends a subquery into which an outer condition must not be pushed, as its columns would be computed twice. #}
{% macro standard__filter_barrier() %}offset 0{% endmacro %}

{# A hint, right after `select`, that one relation of a join is the one to hash. #}
{% macro standard__small_side(alias) %}{% endmacro %}

{# Yields a relation that all threads can share in scanning. #}
{% macro standard__spread(relation, n_rows) -%}
{{ relation }}
{%- endmacro %}

{# Yields a relation's rows with one more column, which is computed once however often it is read. #}
{% macro standard__with_column_computed_once(relation, name, expression) -%}
select *, {{ expression }} as {{ name }} from {{ relation }} as given
{%- endmacro %}
