{# PostgreSQL's forms of the expressions that counting needs. duckdb/counting.sql describes each. #}

{% macro postgres__length(list) -%}
cardinality({{ list }})
{%- endmacro %}

{% macro postgres__list_of_codes(code) -%}
array_agg(distinct {{ code }} order by {{ code }})
{%- endmacro %}

{% macro postgres__codes_below(list, code) -%}
{{ list }}[:width_bucket({{ code }} - 1, {{ list }})]
{%- endmacro %}

{# width_bucket is a binary search, so the codes outside the span cost nothing. It also finds a place faster than
   generate_subscripts does. #}
{% macro postgres__each_code(lists, columns, skipped, span) -%}
{%- set n_before = "greatest(%d, width_bucket(%d, list))" | format(skipped, span.lowest - 1) if span else skipped -%}
{%- set last = "width_bucket(" ~ span.highest ~ ", list)" if span else "" -%}
select *, width_bucket(a, list) as place
from (select {{ columns }}, unnest(list[{{ n_before }} + 1:{{ last }}]) as a from {{ lists }} as lists) as codes
{%- endmacro %}

{% macro postgres__possible_extensions(list, position, highest) -%}
{{ list }}[:width_bucket({{ highest }}, {{ list }})]
{%- endmacro %}

{% macro postgres__mask_of(position, width) -%}
bit_or(set_bit(cast(0 as bit({{ width }})), {{ position }}, 1))
{%- endmacro %}

{% macro postgres__marked(list, mask, position) -%}
array(select code from (select unnest({{ list }}) as code) as codes
      where get_bit({{ mask }}, {{ position }}) = 1)
{%- endmacro %}

{% macro postgres__text_label(item) -%}
cast({{ item }} as text) collate "default"
{%- endmacro %}

{% macro postgres__by_code_point(text) -%}
{{ text }} collate "C"
{%- endmacro %}

{# width_bucket is a binary search. The array itself keeps the default collation, so it joins
   users' columns. #}
{% macro postgres__insert_sorted(array, element, collated) -%}
{{ array }}[:width_bucket({{ collated }}, {{ array }})] || {{ element }}
    || {{ array }}[width_bucket({{ collated }}, {{ array }}) + 1:]
{%- endmacro %}

{% macro postgres__wide_integer(value) -%}
cast({{ value }} as numeric)
{%- endmacro %}

{# The planner takes generate_subscripts for 1,000 rows, and readers of a view have JIT compilation on. #}
{% macro postgres__each_item(source, columns, element) -%}
select {{ columns }}, {{ element }}, cast(place as integer) as place
from {{ source }} cross join unnest(items) with ordinality as elements ({{ element }}, place)
{%- endmacro %}

{# Unlike `is not distinct from`, this can be hashed. #}
{% macro postgres__same(left, right) -%}
array[{{ left }}] = array[{{ right }}]
{%- endmacro %}

{% macro postgres__array_by_code_point(array) %}{{ sqlassoc.postgres__by_code_point(array) }}{% endmacro %}

{# Some types, such as uuid, can be sorted but have no min. #}
{% macro postgres__least_value(value) -%}
(array_agg(distinct {{ value }} order by {{ value }} asc nulls last))[1]
{%- endmacro %}

{# Yields what `frequent_pairs` would. The codes before each `a` are strung together and then counted apart from all
   others, in a hash table that stays in the processor's cache. Only bytes can be strung together quickly. An array's
   bytes are a header, then for each element its length and its value. #}
{% macro postgres__frequent_pairs_by_item(lists, conditions, span, min_count) -%}
{%- set header, stride = 20, 6 -%}
{%- set as_bytes = "substr(array_send(cast(list as smallint[])), " ~ (header + 1) ~ ")" -%}
{%- set with_bytes = "(select *, " ~ as_bytes ~ " as bytes from " ~ lists ~ " as lists offset 0)" -%}
select prefix, a, b, support_count
from (
    select prefix, a, array_agg(bytes) as strings, array_agg(weight) as weights
    from (
        select prefix, a, weight, string_agg(substr(bytes, 1, {{ stride }} * (place - 1)), '') as bytes
        from ({{ sqlassoc.postgres__each_code(with_bytes, "prefix, weight, list, bytes", 1, span) }}) as occurrences
        where {{ conditions | join(" and ") or "true" }}
        group by prefix, a, weight
    ) as by_weight
    group by prefix, a
    having sum(cast(weight as bigint) * length(bytes)) >= {{ stride * min_count }}
) as by_item
cross join lateral (
    select get_byte(bytes, place - 2) * 256 + get_byte(bytes, place - 1) as b, sum(weight) as support_count
    from (
        select bytes, weight, generate_series({{ stride }}, length(bytes), {{ stride }}) as place
        from (select unnest(strings) as bytes, unnest(weights) as weight) as strings
    ) as codes
    group by 1
    having sum(weight) >= {{ min_count }}
) as counted
{%- endmacro %}
