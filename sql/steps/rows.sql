{# From the source to the rows that are counted. `keys` are the columns that identify a basket. #}

{# Yields the source's rows that meet a condition. `columns` maps our names to theirs. #}
{% macro source_rows(source, columns, condition) -%}
select {% for name, column in columns.items() %}{{ sqlassoc.identifier(column) }} as {{ name }}{{ ", " if not loop.last }}{% endfor %}
from {{ source }}{{ sqlassoc.where_clause(condition) }}
{%- endmacro %}

{% macro where_clause(condition) -%}
{%- if condition %}
where (
{{ condition }}
)
{%- endif %}
{%- endmacro %}

{% macro has_basket(keys) -%}
{{ keys | join(" is not null and ") }} is not null
{%- endmacro %}

{# A condition that two relations agree on some columns. Segments may be NULL, and still agree. #}
{% macro same_keys(left, right, keys) -%}
{%- for key in keys -%}
    {%- set sides = [left ~ "." ~ key, right ~ "." ~ key] -%}
    {{ sqlassoc.dialect("same", *sides) if key.startswith("by_") else sides | join(" = ") }}{{ " and " if not loop.last }}
{%- else %}true{% endfor -%}
{%- endmacro %}

{# Yields the rows but for those of baskets with more than `most` different items. #}
{% macro rows_of_small_baskets(rows, keys, most) -%}
select * from {{ rows }} as source_rows
where not exists (
    select 1
    from (select {{ keys | join(", ") }} from {{ rows }} as sized group by {{ keys | join(", ") }} having count(distinct item) > {{ most }}) as bulk
    where {{ sqlassoc.same_keys("bulk", "source_rows", keys) }}
)
{%- endmacro %}

{# Yields how many baskets have each number of rows: (the `by` columns, has_basket, size, n_baskets). #}
{% macro basket_sizes(rows, keys, by) -%}
select {{ (by + ["has_basket", "size"]) | join(", ") }}, count(*) as n_baskets
from (
    select {{ (by + [sqlassoc.has_basket(keys)]) | join(", ") }} as has_basket, count(*) as size
    from {{ rows }} as source_rows
    group by {{ (by + keys) | join(", ") }}
) as baskets
group by {{ (by + ["has_basket", "size"]) | join(", ") }}
{%- endmacro %}

{# Yields one row per value of the `by` columns, or one in all without any: (the `by` columns, n). #}
{% macro segment_sizes(sizes, by) -%}
select {% for column in by %}{{ column }}, {% endfor %}cast(coalesce(sum(n_baskets), 0) as bigint) as n
from {{ sizes }} as sizes
where has_basket
{{ "group by " ~ by | join(", ") if by }}
{%- endmacro %}

{# Yields the rows with some columns of their segment. #}
{% macro rows_in_segments(rows, segments, by, columns) -%}
select source_rows.*, segments.{{ columns | join(", segments.") }}
from {{ rows }} as source_rows
join {{ segments }} as segments on {{ sqlassoc.same_keys("segments", "source_rows", by) }}
{%- endmacro %}

{# Yields the rows with NULL for some items, so that their baskets still count. #}
{% macro rows_without(rows, other_columns, condition) -%}
select {{ other_columns | join(", ") }}, case when not ({{ condition }}) then item end as item from {{ rows }} as source_rows
{%- endmacro %}

{# Yields one row per basket: (its keys, basket_id, size). #}
{% macro numbered_baskets(rows, keys) -%}
select {{ keys | join(", ") }}, row_number() over (order by {{ keys | join(", ") }}) as basket_id, count(distinct item) as size
from {{ rows }} as source_rows
where {{ sqlassoc.has_basket(keys) }}
group by {{ keys | join(", ") }}
{%- endmacro %}

{% macro rows_with_numbers(rows, baskets, keys) -%}
select source_rows.*, basket_id, size
from {{ rows }} as source_rows
join {{ baskets }} as baskets on {{ sqlassoc.same_keys("baskets", "source_rows", keys) }}
{%- endmacro %}

{# Yields each item's commonest label: (item, label). A tie goes to the first by code point. #}
{% macro commonest_labels(rows) -%}
select item, label
from (
    select item, label, row_number() over (
        partition by item order by count(*) desc, {{ sqlassoc.dialect("by_code_point", "label") }} asc) as place
    from (select item, {{ sqlassoc.dialect("text_label", sqlassoc.as_string("label")) }} as label from {{ rows }} as source_rows) as texts
    where label is not null
    group by item, label
) as ranked
where place = 1
{%- endmacro %}
