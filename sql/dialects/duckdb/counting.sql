{# DuckDB's forms of the expressions that counting needs. #}

{% macro duckdb__length(list) -%}
len({{ list }})
{%- endmacro %}

{# Aggregates codes into a list, for `without_repeats` and `ascending` to finish. Another engine may do all three here.
   Sorting afterwards is far faster than `list(… order by …)`, and rare codes can be left out first. #}
{% macro duckdb__list_of_codes(code) -%}
list({{ code }})
{%- endmacro %}

{# Searching a `short` list for each code is faster than sorting it, or than a hash table for each list. #}
{% macro duckdb__without_repeats(list, short=128) -%}
case when len({{ list }}) > {{ short }} then list_distinct({{ list }})
    else list_filter({{ list }}, lambda code, place: list_position({{ list }}, code) = place) end
{%- endmacro %}

{% macro duckdb__ascending(list) -%}
list_sort({{ list }}, 'ASC')
{%- endmacro %}

{# Aggregates values in the order of their places. Here too it is faster to sort afterwards. #}
{% macro duckdb__list_in_order(value, place) -%}
list_transform(list_sort(list({'place': {{ place }}, 'element': {{ value }}}), 'ASC'), lambda placed: placed.element)
{%- endmacro %}

{# The codes of such a list that are lower than a code. #}
{% macro duckdb__codes_below(list, code) -%}
list_filter({{ list }}, lambda code: code < {{ code }})
{%- endmacro %}

{# Aggregates bit positions below `width` into a mask. #}
{% macro duckdb__mask_of(position, width) -%}
bitstring_agg({{ position }}, 0, {{ width - 1 }})
{%- endmacro %}

{# The codes of a list whose bit is set in a mask. `position` is an expression over `code`. #}
{% macro duckdb__marked(list, mask, position) -%}
list_filter({{ list }}, lambda code: get_bit({{ mask }}, {{ position }}) = 1)
{%- endmacro %}

{# An item as results show it. Going through bytes sheds the column's collation. #}
{% macro duckdb__text_label(item) -%}
decode(encode({{ item }}))
{%- endmacro %}

{% macro duckdb__by_code_point(text) -%}
{{ text }} collate "binary"
{%- endmacro %}

{# A sorted array with one more element, which `collated` gives with the collation to sort by.
   Two filters take half the time of list_sort. #}
{% macro duckdb__insert_sorted(array, element, collated) -%}
list_concat(list_filter({{ array }}, lambda other: other < {{ collated }}), [{{ element }}],
    list_filter({{ array }}, lambda other: other > {{ collated }}))
{%- endmacro %}

{# An integer type that holds the product of two counts. #}
{% macro duckdb__wide_integer(value) -%}
cast({{ value }} as hugeint)
{%- endmacro %}

{# Integers would be summed in 128 bits. A double is faster, and exact up to 2^53 baskets. #}
{% macro duckdb__total(count) -%}
sum(cast({{ count }} as double))
{%- endmacro %}
