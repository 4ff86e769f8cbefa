{# A level is a table of itemsets of one length: (id, parent, code, support_count). An itemset is
   its parent plus the item `code`, which is commoner than all of the parent's items.
   A level is counted from lists: (prefix, list, weight). They are the baskets that hold the itemset
   `prefix`, cut down to the codes that can still extend it, with equal ones merged. #}

{# Yields level 1. An item's id is its code. #}
{% macro frequent_items(lists, min_count, count_type) -%}
select cast(code as integer) as id, -1 as parent, cast(code as integer) as code, cast(sum(weight) as {{ count_type }}) as support_count
from ({{ sqlassoc.dialect("each_element", lists ~ " as lists", "weight", "list", "code") }}) as occurrences
group by code
having sum(weight) >= {{ min_count }}
{%- endmacro %}

{# Yields how many baskets hold all of the commonest `length` items, from 10 items up: (length, n_baskets). #}
{% macro commonest_together(lists) -%}
select place as length, sum(weight) as n_baskets
from ({{ sqlassoc.occurrences("(select * from " ~ lists ~ " as lists where " ~ sqlassoc.dialect("element", "list", 10) ~ " = 9)") }}) as occurrences
where a = place - 1 and place >= 10
group by place
order by place asc
{%- endmacro %}

{# Yields the itemsets prefix + a + b: (parent, code, support_count). `parents` holds prefix + a.
   A chosen threshold may have risen since the pairs' query was written. #}
{% macro extended_itemsets(frequent_pairs, parents, min_count) -%}
select parents.id as parent, cast(counted.b as integer) as code, counted.support_count
from ({{ frequent_pairs }}) as counted
join {{ parents }} as parents on parents.parent = counted.prefix and parents.code = counted.a
where counted.support_count >= {{ min_count }}
{%- endmacro %}

{% macro numbered_itemsets(itemsets, first_id, count_type) -%}
select cast({{ first_id - 1 }} + row_number() over ({{ sqlassoc.dialect("any_order") }}) as integer) as id, parent, code,
    cast(support_count as {{ count_type }}) as support_count
from ({{ itemsets }}) as itemsets
{%- endmacro %}

{# Yields each item and category of a segment that lie on one line of the hierarchy: (a, b), b < a. #}
{% macro related_codes(items, ancestors) -%}
select distinct greatest(lower_one.code, higher_one.code) as a, least(lower_one.code, higher_one.code) as b
from {{ ancestors }} as ancestors
join {{ items }} as lower_one on lower_one.item = ancestors.item
join {{ items }} as higher_one on higher_one.item = ancestors.ancestor and higher_one.segment = lower_one.segment
{%- endmacro %}

{# Yields the itemsets that hold no item with its own ancestor. That is so of prefix + a + b
   if prefix + a and prefix + b were admitted, and a and b are unrelated. #}
{% macro unrelated_itemsets(itemsets, parents, relatives) -%}
select itemsets.*
from ({{ itemsets }}) as itemsets
join {{ parents }} as parents on parents.id = itemsets.parent
where exists (select 1 from {{ parents }} as siblings where siblings.parent = parents.parent and siblings.code = itemsets.code)
    and not exists (select 1 from {{ relatives }} as relatives where a = parents.code and b = itemsets.code)
{%- endmacro %}

{# Yields the lists whose last code is one of some. #}
{% macro lists_ending_in(lists, codes) -%}
select * from {{ lists }} as lists where {{ sqlassoc.dialect("element", "list", sqlassoc.dialect("length", "list")) }} in ({{ codes }})
{%- endmacro %}

{# Yields the lists cut down to the items of some pairs (a level 2), and merged. #}
{% macro lists_of_items(lists, pairs, n_codes) -%}
select prefix, list, cast(sum(weight) as bigint) as weight
from (
    select prefix, weight, {{ sqlassoc.dialect("marked", "list", "mask", "code") }} as list
    from {{ lists }} as lists
    join (
        select -1 as root, {{ sqlassoc.dialect("mask_of", "code", n_codes) }} as mask
        from (select code from {{ pairs }} as pairs union select parent from {{ pairs }} as pairs) as codes
    ) as masks on root = prefix
    offset 0
) as projected
where {{ sqlassoc.dialect("length", "list") }} > 1
group by prefix, list
{%- endmacro %}

{# Yields the lists of the next level, whose prefixes are the itemsets of `parents`. Each keeps the
   codes that extend it to an itemset of `children`: Apriori's pruning. If there are more codes than
   the mask is wide they share bits, which prunes less and changes no count.
   Lists of fewer than `shortest` codes are dropped, and those that differ in `strata` are kept apart. #}
{% macro projected_lists(lists, parents, children, n_codes, width, count_type, by_prefix=false, shortest=2, strata=[]) -%}
{%- set position = "code" if n_codes and n_codes <= width else "code & " ~ (width - 1) -%}
{%- set kept = strata | join(", ") ~ (", " if strata else "") -%}
select {{ kept }}prefix, list, cast(sum(weight) as {{ count_type }}) as weight
from (
    select {{ sqlassoc.dialect("small_side", "masks") }}{{ kept }}masks.id as prefix, weight,
        {{ sqlassoc.dialect("marked", sqlassoc.dialect("before", "list", "place"), "mask", position) }} as list
    from ({{ sqlassoc.occurrences(lists, strata) }}) as occurrences
    join (
        select parents.id, parents.parent, parents.code as a, mask
        from (
            select parent, {{ sqlassoc.dialect("mask_of", position, width) }} as mask
            from {{ children }} as children
            group by parent
            having count(*) >= {{ shortest }}
        ) as extensions
        join {{ parents }} as parents on parents.id = extensions.parent
    ) as masks on masks.parent = occurrences.prefix and masks.a = occurrences.a
    where place > {{ shortest }}
    offset 0 {#- or the filter below is pushed in here, and each list is cut down twice #}
) as projected
where {{ sqlassoc.dialect("length", "list") }} >= {{ shortest }}
group by {{ kept }}prefix, list
{%- if by_prefix %}
order by prefix
{%- endif %}
{%- endmacro %}

{# Yields one row: (n_lists, n_pairs, pair_weight, longest_frequent). The last is the size of the longest
   list that is frequent by its own weight, as are then all its subsets. `items` give segments' thresholds. #}
{% macro list_totals(lists, min_count, items) -%}
select count(*) as n_lists, coalesce(sum(size * (size - 1)), 0) / 2 as n_pairs,
    coalesce(sum({{ sqlassoc.dialect("double", "weight") }} * size * (size - 1)), 0) / 2 as pair_weight,
    coalesce(max(case when weight >= {{ min_count }} {{ "and weight >= min_count" if items }} then size end), 0) as longest_frequent
from (
    select cast({{ sqlassoc.dialect("length", "list") }} as bigint) as size, weight {{- ", min_count" if items }}
    from {{ lists }} as lists {% if items %}join {{ items }} as items on code = {{ sqlassoc.dialect("element", "list", 1) }}{% endif %}
) as sizes
{%- endmacro %}

{# Yields a level with its segment and its items spelt out, and each of the items' `flags` if any item has it.
   `parents` is this step's result for the level before, or none for level 1. #}
{% macro labelled_itemsets(level, parents, items, is_text, flags) -%}
{%- set label = sqlassoc.dialect("text_label", "coded.item") if is_text else "coded.item" -%}
select itemsets.*, labels.segment,
    {%- for flag in flags %} labels.{{ flag }} {{ "or parents." ~ flag if parents }} as {{ flag }},{% endfor %}
    {% if parents is none -%}
    {{ sqlassoc.dialect("array", "label") }}
    {%- else -%}
    {{ sqlassoc.dialect("insert_sorted", "parents.items", "label",
        sqlassoc.dialect("by_code_point", "label") if is_text else "label") }}
    {%- endif %} as items
from {{ level }} as itemsets
join (select *, {{ label }} as label from {{ items }} as coded) as labels on labels.code = itemsets.code
{%- if parents is not none %}
join {{ parents }} as parents on parents.id = itemsets.parent
{%- endif %}
{%- endmacro %}
