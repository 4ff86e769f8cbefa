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
from ({{ sqlassoc.occurrences("(select * from " ~ lists ~ " as lists where list[10] = 9)") }}) as occurrences
where a = place - 1 and place >= 10
group by place
order by place asc
{%- endmacro %}

{# Yields the next level, the itemsets prefix + a + b. `parents` is the level that holds prefix + a. #}
{% macro numbered_itemsets(frequent_pairs, parents, first_id, count_type) -%}
select cast({{ first_id - 1 }} + row_number() over () as integer) as id, parents.id as parent,
    cast(counted.b as integer) as code, cast(counted.support_count as {{ count_type }}) as support_count
from ({{ frequent_pairs }}) as counted
join {{ parents }} as parents on parents.parent = counted.prefix and parents.code = counted.a
{%- endmacro %}

{# Yields the lists of the next level, whose prefixes are the itemsets of `parents`. Each keeps the
   codes that extend it to an itemset of `children`: Apriori's pruning. If there are more codes than
   the mask is wide they share bits, which prunes less and changes no count. #}
{% macro projected_lists(lists, parents, children, n_codes, width, count_type, by_prefix) -%}
{%- set position = "code" if n_codes <= width else "code & " ~ (width - 1) -%}
select prefix, list, cast(sum(weight) as {{ count_type }}) as weight
from (
    select masks.id as prefix, weight,
        {{ sqlassoc.dialect("marked", sqlassoc.dialect("before", "list", "place"), "mask", position) }} as list
    from ({{ sqlassoc.occurrences(lists) }}) as occurrences
    join (
        select parents.id, parents.parent, parents.code as a, mask
        from (
            select parent, {{ sqlassoc.dialect("mask_of", position, width) }} as mask
            from {{ children }} as children
            group by parent
            having count(*) > 1
        ) as extensions
        join {{ parents }} as parents on parents.id = extensions.parent
    ) as masks on masks.parent = occurrences.prefix and masks.a = occurrences.a
    where place > 2
    offset 0 {#- or the filter below is pushed in here, and each list is cut down twice #}
) as projected
where {{ sqlassoc.dialect("length", "list") }} > 1
group by prefix, list
{%- if by_prefix %}
order by prefix
{%- endif %}
{%- endmacro %}

{# Yields one row: (n_lists, n_pairs, pair_weight, longest_frequent). The last is the size of the
   longest list that is frequent by its own weight, as are then all its subsets. #}
{% macro list_totals(lists, min_count) -%}
select count(*) as n_lists, coalesce(sum(size * (size - 1)), 0) / 2 as n_pairs,
    coalesce(sum({{ sqlassoc.dialect("double", "weight") }} * size * (size - 1)), 0) / 2 as pair_weight,
    coalesce(max(case when weight >= {{ min_count }} then size end), 0) as longest_frequent
from (
    select cast({{ sqlassoc.dialect("length", "list") }} as bigint) as size, weight from {{ lists }} as lists
) as sizes
{%- endmacro %}

{# Yields a level with its items spelt out: (id, items, support_count).
   `parents` is this step's result for the level before, or none for level 1. #}
{% macro labelled_itemsets(level, parents, items, is_text) -%}
{%- set label = sqlassoc.dialect("text_label", "coded.item") if is_text else "coded.item" -%}
select itemsets.id,
    {% if parents is none -%}
    array[label]
    {%- else -%}
    {{ sqlassoc.dialect("insert_sorted", "parents.items", "label",
        sqlassoc.dialect("by_code_point", "label") if is_text else "label") }}
    {%- endif %} as items,
    itemsets.support_count
from {{ level }} as itemsets
join (select code, {{ label }} as label from {{ items }} as coded) as labels on labels.code = itemsets.code
{%- if parents is not none %}
join {{ parents }} as parents on parents.id = itemsets.parent
{%- endif %}
{%- endmacro %}

{# Yields the count of the itemset ranked just after the commonest `n`, if there is one: (support_count). #}
{% macro count_after_commonest(itemsets, n) -%}
select support_count from {{ itemsets }} as itemsets order by support_count desc limit 1 offset {{ n }}
{%- endmacro %}
