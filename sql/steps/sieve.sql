{# A faster level 2. Counting pairs in a hash table is bound by cache misses, so the pairs among the
   commonest items are counted in an array, with a cell each. The others are mostly rare. After Park,
   Chen and Yu, they share cells, and only the pairs of frequent cells are counted one by one. #}

{# Yields one row per pair of a list, with the number of pairs before those of `a`: (prefix, weight, a, b, start). #}
{% macro numbered_pairs(lists, condition) -%}
{{ sqlassoc.dialect("each_element", "(select *, (cast(a as integer) * (a - 1)) >> 1 as start from ("
    ~ sqlassoc.occurrences(lists) ~ ") as occurrences where " ~ condition ~ ") as numbered",
    "prefix, weight, a, start", sqlassoc.dialect("before", "list", "place"), "b") }}
{%- endmacro %}

{# A pair's cell. The unsigned remainder tells the engine the range, so it can count in an array. #}
{% macro pair_cell(n_cells) -%}
cast(start + b as uinteger) % {{ n_cells }}
{%- endmacro %}

{# Yields the cells that reach min_count: (cell, support_count). #}
{% macro frequent_cells(pairs, n_cells, min_count, is_weighted) -%}
select {{ sqlassoc.pair_cell(n_cells) }} as cell, {{ sqlassoc.dialect("total", "weight") if is_weighted else "count(*)" }} as support_count
from ({{ pairs }}) as pairs
group by cell
having support_count >= {{ min_count }}
{%- endmacro %}

{# Yields the pairs of frequent cells, with the columns of `pairs`. #}
{% macro sifted_pairs(pairs, cells, n_cells) -%}
select pairs.* from ({{ pairs }}) as pairs
join {{ cells }} as cells on cells.cell = {{ sqlassoc.pair_cell(n_cells) }}
{%- endmacro %}

{# Where each pair had a cell to itself, yields the frequent pairs: (prefix, a, b, support_count). #}
{% macro pairs_of_cells(cells) -%}
select -1 as prefix, cast(floor((1 + sqrt(1 + 8 * cell)) / 2) as integer) as a,
    cast(cell as integer) - ((a * (a - 1)) >> 1) as b, support_count
from {{ cells }}
{%- endmacro %}
