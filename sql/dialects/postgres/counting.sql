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
