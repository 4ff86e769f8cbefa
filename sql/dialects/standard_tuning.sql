{# What makes an engine faster, as it is for an engine that has no form of its own. No result depends on these. #}

{# Returns the settings that hold from a stage on: see `tune`. #}
{% macro standard__tuning(stage) %}{% do return({}) %}{% endmacro %}

{# Whether the engine can count in an array, for count/sieve.sql. It then needs `array_cell` too. #}
{% macro standard__counts_in_arrays() %}{% do return(false) %}{% endmacro %}

{# Whether the source is to be copied as input/packing.sql does it. The engine must then take that SQL, and needs
   `quick_sort_key` too. #}
{% macro standard__packs_baskets() %}{% do return(false) %}{% endmacro %}

{# Whether lists are counted faster in the order of their prefixes. #}
{% macro standard__counts_faster_in_order() %}{% do return(false) %}{% endmacro %}

{# Returns how many shares of a step can run side by side: see base/shares.sql. More than one needs `side_by_side`
   and `is_in_part` too. #}
{% macro standard__processes(db) %}{% do return(1) %}{% endmacro %}

{# Returns about how many rows a work table has, for `shares_for`. An engine that needs no shares need not know. #}
{% macro standard__rough_size(db, table) %}{% do return(0) %}{% endmacro %}

{# Returns in how many slices to count some pairs one item at a time, or none to count them in one hash table.
   A number needs `frequent_pairs_by_item` too. #}
{% macro standard__slices_by_item(db, n_pairs, n_groups, n_codes) %}{% do return(none) %}{% endmacro %}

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

{# Yields a relation of about `n_rows` rows, by default few, as the engine best reads it if they are few. #}
{% macro standard__if_few(relation, n_rows=0) -%}
{{ relation }}
{%- endmacro %}

{# Yields a relation's rows with one more column, which is computed once however often it is read. #}
{% macro standard__with_column_computed_once(relation, name, expression) -%}
select *, {{ expression }} as {{ name }} from {{ relation }} as given
{%- endmacro %}

{# Yields `formula(value)`, where that macro names the value many times. #}
{% macro standard__applied(formula, value) %}{{ formula(value) }}{% endmacro %}

{# Joins a relation on a key, where all rows find their match among the few that meet a condition. #}
{% macro standard__join_to_few(relation, key, condition) -%}
join {{ relation }} on {{ key }} and {{ condition }}
{%- endmacro %}

{# Whether the engine finds an itemset by its items through an index, and takes the SQL of views/lookups.sql.
   It then needs `at_no_cost` too. #}
{% macro standard__looks_up_itemsets() %}{% do return(false) %}{% endmacro %}

{# Ends a query of which the planner would expect far too many rows. #}
{% macro standard__fewer_than_expected() %}{% endmacro %}

{# Yields a step as it is to stand in a job that is written as one query. #}
{% macro standard__step_of_query(query) %}{{ query }}{% endmacro %}
