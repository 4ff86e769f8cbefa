{# A faster level 2, for an engine that can count in an array. Counting pairs in a hash table is bound by cache misses,
   so the pairs among the commonest items are counted in an array, with a cell each. The others are mostly rare. After
   Park, Chen and Yu, they share cells, and only the pairs of frequent cells are counted one by one. #}

{# Fewer pairs than this are counted in a moment anyway. #}
{% macro pairs_worth_a_sieve() %}{% do return(1000000) %}{% endmacro %}

{# An array of this many cells costs next to nothing. #}
{% macro fewest_cells() %}{% do return(500000) %}{% endmacro %}

{% macro sieve_pays(search) %}
    {% set most_codes = 46000 %} {# The pairs of more could not be numbered in an integer. #}
    {% set most_thresholds = 3000000 %} {# The shared cells, a few for each threshold's worth, must fit an array. #}
    {% set lists = search.lists %}
    {% set is_large_level_2 = search.levels | length == 1 and lists.n_pairs > sqlassoc.pairs_worth_a_sieve() %}
    {% set fits = search.n_codes < most_codes and lists.pair_weight / search.thresholds.min_count < most_thresholds %}
    {% do return(is_large_level_2 and fits and not lists.conditions and sqlassoc.dialect("counts_in_arrays")) %}
{% endmacro %}

{# Counts the cells. Returns a query of the frequent pairs among the common codes, and one of the rest if any. #}
{% macro sieve_plan(job, search) %}
    {% set db, lists, min_count = job.db, search.lists, search.thresholds.min_count %}
    {% do sqlassoc.check_counting_fits(job, search, lists.n_pairs, 0) %}
    {% set n_common = sqlassoc.codes_with_own_cells(search.n_codes, lists.n_pairs) %}
    {% set has_rare = n_common < search.n_codes %}
    {% set is_weighted = lists.pair_weight > lists.n_pairs %}
    {% do sqlassoc.tune(db, "sieving") %}

    {% set common = sqlassoc.numbered_pairs(lists.table, "a < " ~ n_common if has_rare else "true") %}
    {% set own_cells = sqlassoc.frequent_cells(common, n_common * n_common // 2 + 1, min_count, is_weighted) %}
    {% set plan = [sqlassoc.pairs_of_cells(sqlassoc.work_table(db, "count common pairs", own_cells))] %}
    {% if has_rare %}
        {% set cells_a_threshold = 2.5 %} {# With a mean of under half the threshold, few are frequent by chance. #}
        {% set n_cells = [sqlassoc.fewest_cells(), (cells_a_threshold * lists.pair_weight / min_count) | int] | max %}
        {% set rare = sqlassoc.numbered_pairs(lists.table, "a >= " ~ n_common) %}
        {% set shared_cells = sqlassoc.frequent_cells(rare, n_cells, min_count, is_weighted) %}
        {% set cells = sqlassoc.work_table(db, "sift rare pairs", shared_cells) %}
        {% do plan.append(sqlassoc.frequent_pairs(sqlassoc.sifted_pairs(rare, cells, n_cells), min_count)) %}
    {% endif %}
    {% do sqlassoc.restore_settings(db, sqlassoc.dialect("tuning", "sieving") | list) %}
    {% do return(plan) %}
{% endmacro %}

{# Returns how many of the commonest codes get a cell for each pair. #}
{% macro codes_with_own_cells(n_codes, n_pairs) %}
    {% set most_cells = 2000000 %} {# Past this the array leaves the processor's cache. #}
    {% set pairs_a_cell = 16 %} {# With fewer, setting up the array takes longer than filling it. #}
    {% set n_cells = [[n_pairs // pairs_a_cell, sqlassoc.fewest_cells()] | max, most_cells] | min %}
    {# Twice the cells are better than a second pass for the last few codes. #}
    {% do return(n_codes if n_codes ** 2 // 2 < 2 * n_cells else ((2 * n_cells) ** 0.5) | int) %}
{% endmacro %}

{# Yields one row per pair of a list, with the number of pairs before those of `a`: (prefix, weight, a, start, b). #}
{% macro numbered_pairs(lists, condition) -%}
{%- set numbered -%}
(select *, (cast(a as integer) * (a - 1)) >> 1 as start
from ({{ sqlassoc.occurrences(lists) }}) as occurrences where {{ condition }}) as numbered
{%- endset -%}
{%- set lower_codes = sqlassoc.dialect("before", "list", "place") -%}
{{ sqlassoc.dialect("each_element", numbered, "prefix, weight, a, start", lower_codes, "b") }}
{%- endmacro %}

{# Yields the cells that reach min_count: (cell, support_count). #}
{% macro frequent_cells(pairs, n_cells, min_count, is_weighted) -%}
{%- set count = sqlassoc.dialect("total", "weight") if is_weighted else "count(*)" -%}
select {{ sqlassoc.dialect("array_cell", "start + b", n_cells) }} as cell, {{ count }} as support_count
from ({{ pairs }}) as pairs
group by cell
having {{ count }} >= {{ min_count }}
{%- endmacro %}

{# Yields the pairs of frequent cells, with the columns of `pairs`. #}
{% macro sifted_pairs(pairs, cells, n_cells) -%}
select pairs.* from ({{ pairs }}) as pairs
join {{ cells }} as cells on cells.cell = {{ sqlassoc.dialect("array_cell", "start + b", n_cells) }}
{%- endmacro %}

{# Where each pair had a cell to itself, yields the frequent pairs: (prefix, a, b, support_count). #}
{% macro pairs_of_cells(cells) -%}
select -1 as prefix, a, cast(cell as integer) - ((a * (a - 1)) >> 1) as b, support_count
from (select *, cast(floor((1 + sqrt(1 + 8 * cell)) / 2) as integer) as a from {{ cells }}) as cells
{%- endmacro %}
