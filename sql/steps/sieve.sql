{# A faster level 2, after Park, Chen and Yu. Pairs are first counted in a small array of cells, and
   only the pairs of frequent cells are counted one by one. Most pairs are rare, and counting those
   in a hash table is bound by cache misses. #}

{# A pair's cell. The unsigned remainder tells the engine the range, so it can count in an array. #}
{% macro pair_cell(n_cells) -%}
cast(((cast(a as integer) * (a - 1)) >> 1) + b as uinteger) % {{ n_cells }}
{%- endmacro %}

{# Yields the cells that reach min_count: (cell, support_count). #}
{% macro frequent_cells(pairs, n_cells, min_count) -%}
select {{ sqlassoc.pair_cell(n_cells) }} as cell, {{ sqlassoc.dialect("total", "weight") }} as support_count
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
