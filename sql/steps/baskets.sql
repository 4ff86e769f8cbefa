{# Yields one row per item that may be frequent in a segment: (code, segment, item, min_count, n_items,
   then `flags`). Within a segment codes rise from the commonest item, and those in `focus` come last.
   Repeated rows are counted too, so this is an upper bound that level 1 makes exact. #}
{% macro coded_items(rows, keys, segments, min_count, flags, focus) -%}
select cast(row_number() over (order by segment asc, {{ focus ~ " asc, " if focus }}n_rows desc) - 1 as integer) as code, *
from (
    select items.*, min_count {%- for flag, condition in flags.items() %}, {{ condition }} as {{ flag }}{% endfor %}
    from (
        {%- set by = "segment, " if "segment" in keys else "" %}
        select {{ by or "0 as segment, " }}item, count(*) as n_rows, count(*) over ({{ "partition by segment" if by }}) as n_items
        from {{ rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(keys) }}
        group by {{ by }}item
    ) as items
    join {{ segments }} as segments on segments.segment = items.segment
    where n_rows >= greatest(min_count, {{ min_count }})
) as candidates
{%- endmacro %}

{# Yields one row: (n_codes, n_items, surprise): the items that got a code, all that one segment has, and
   the bits that it takes to name a basket's items, were they independent. #}
{% macro item_totals(items, n_baskets) -%}
{%- set share = "least(" ~ sqlassoc.dialect("double", "n_rows") ~ " / " ~ [n_baskets, 1] | max ~ ", 1)" -%}
select count(*) as n_codes, coalesce(max(n_items), 0) as n_items, coalesce(-sum({{ share }} * ln({{ share }})) / ln(2e0), 0) as surprise
from {{ items }} as items
{%- endmacro %}

{# Yields one row per distinct basket: (prefix, list, weight). The list holds its codes, ascending,
   the weight says how many baskets are the same, and the prefix is the empty itemset, -1.
   Baskets that differ in the columns `strata` are kept apart. Only the baskets of one `part`
   (index, of) are taken, by their hash. Unless it `merges`, each basket keeps a row of its own. #}
{% macro coded_baskets(rows, keys, items, strata=[], code_type="integer", count_type="integer", part=[0, 1], merges=true) -%}
{%- set kept = strata | join(", ") ~ (", " if strata else "") -%}
select {{ kept }}-1 as prefix, list, cast({{ "count(*)" if merges else 1 }} as {{ count_type }}) as weight
from (
    select {{ kept }}{{ sqlassoc.dialect("without_repeats", "codes") }} as list
    from (
        select {{ kept }}{{ sqlassoc.dialect("ascending_list", "cast(code as " ~ code_type ~ ")") }} as codes
        from {{ rows }} as source_rows
        join (select code, item as coded_item, segment as coded_segment from {{ items }} as items) as items
            on coded_item = item {{ "and coded_segment = segment" if "segment" in keys }}
        where {{ sqlassoc.has_basket(keys) }}
        {%- if part[1] > 1 %} and hash({{ keys | join(", ") }}, 1) % {{ part[1] }} = {{ part[0] }}{% endif %}
        group by {{ (keys + strata) | unique | join(", ") }}
    ) as gathered
) as baskets
{%- if merges %}
group by {{ kept }}list
{%- endif %}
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
    group by {{ "segment, " if "segment" in keys }}item
) as items
{%- endmacro %}
