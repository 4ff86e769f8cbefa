{# Yields the source's rows that meet a condition. `columns` maps our names to theirs. #}
{% macro source_rows(source, columns, condition) -%}
select {% for name, column in columns.items() %}{{ sqlassoc.identifier(column) }} as {{ name }}{{ ", " if not loop.last }}{% endfor %}
from {{ source }}
{%- if condition %}
where (
{{ condition }}
)
{%- endif %}
{%- endmacro %}

{% macro has_basket(keys) -%}
{{ keys | join(" is not null and ") }} is not null
{%- endmacro %}

{# Yields one row: (n_baskets, n_rows, n_skipped_rows). A row with a NULL basket is skipped. #}
{% macro source_totals(rows, keys) -%}
select count(case when kept then 1 end) as n_baskets,
    coalesce(sum(case when kept then n_rows end), 0) as n_rows,
    coalesce(sum(case when not kept then n_rows end), 0) as n_skipped_rows
from (
    select {{ sqlassoc.has_basket(keys) }} as kept, count(*) as n_rows
    from {{ rows }} as source_rows
    group by {{ keys | join(", ") }}
) as baskets
{%- endmacro %}

{# Yields one row per item that may be frequent: (code, item, n_items). Codes count from 0, commonest first.
   Repeated rows are counted too, so this is an upper bound that level 1 makes exact. #}
{% macro coded_items(rows, keys, min_count) -%}
select cast(row_number() over (order by n_rows desc) - 1 as integer) as code, item, n_items
from (
    select item, count(*) as n_rows, count(*) over () as n_items
    from {{ rows }} as source_rows
    where item is not null and {{ sqlassoc.has_basket(keys) }}
    group by item
) as items
where n_rows >= {{ min_count }}
{%- endmacro %}

{# Yields one row per distinct basket: (prefix, list, weight). The list holds its codes, ascending,
   the weight says how many baskets are the same, and the prefix is the empty itemset, -1.
   The baskets are split into n_parts by their hash, and these are the ones of one part. #}
{% macro coded_baskets(rows, keys, items, code_type, count_type, part, n_parts) -%}
select -1 as prefix, list, cast(count(*) as {{ count_type }}) as weight
from (
    select {{ sqlassoc.dialect("without_repeats", "codes") }} as list
    from (
        select {{ sqlassoc.dialect("ascending_list", "cast(code as " ~ code_type ~ ")") }} as codes
        from {{ rows }} as source_rows
        join {{ items }} as items on items.item = source_rows.item
        where {{ sqlassoc.has_basket(keys) }}
        {%- if n_parts > 1 %} and hash({{ keys | join(", ") }}, 1) % {{ n_parts }} = {{ part }}{% endif %}
        group by {{ keys | join(", ") }}
    ) as gathered
) as baskets
group by list
{%- endmacro %}

{# Yields one row: (n_baskets), the most baskets that hold any one item. #}
{% macro largest_item_count(rows, keys) -%}
select coalesce(max(n_baskets), 0) as n_baskets
from (
    select count(*) as n_baskets
    from (
        select distinct {{ keys | join(", ") }}, item
        from {{ rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(keys) }}
    ) as distinct_rows
    group by item
) as items
{%- endmacro %}

{# Yields one row: (n_codes, n_items), the items that got a code and all of them. #}
{% macro item_totals(items) -%}
select count(*) as n_codes, coalesce(max(n_items), 0) as n_items from {{ items }} as items
{%- endmacro %}
