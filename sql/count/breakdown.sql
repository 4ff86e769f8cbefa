{# Counting itemsets that are already known, in any baskets and by any key: the columns `strata`.
   It is the projection of level.sql without a search. It fetches nothing, so dbt can have it as one query. #}

{# Returns the itemsets to count. They must hold all their own subsets.
     itemsets  a relation with the columns of `stored_itemsets`
     longest   the length up to which they are counted
     size      how many there are #}
{% macro itemset_tree(itemsets, sizes) %}
    {% do return({"itemsets": itemsets, "longest": sizes | length, "size": sizes | sum}) %}
{% endmacro %}

{# Returns the counts of a tree's itemsets in some rows, as `count_given` does. #}
{% macro count_in_rows(db, tree, rows, keys, strata) %}
    {% set baskets = sqlassoc.gathered_baskets(rows, keys, sqlassoc.stored_items(tree.itemsets), strata) %}
    {% set lists = sqlassoc.weighted_lists(baskets, strata, "bigint") %}
    {% do return(sqlassoc.count_in_lists(db, tree, sqlassoc.work_table(db, "code baskets", lists), strata)) %}
{% endmacro %}

{# The same in baskets that are coded already. #}
{% macro count_in_lists(db, tree, lists, strata) %}
    {% do return(sqlassoc.count_given(db, lists, sqlassoc.levels_of_tree(tree), tree.size, strata)) %}
{% endmacro %}

{% macro levels_of_tree(tree) %}
    {% set levels = [] %}
    {% for length in range(1, [tree.longest, 1] | max + 1) %}
        {% do levels.append(sqlassoc.stored_level(tree.itemsets, length)) %}
    {% endfor %}
    {% do return(levels) %}
{% endmacro %}

{# Returns a relation of (strata, id, support_count), without the counts of 0. It has a part for each level.
   If a macro `reduced` is given, each part holds what that makes of those rows instead.
   Knowing `n_codes` lets the masks be narrower. #}
{% macro count_given(db, baskets, levels, n_itemsets, strata, reduced=none, n_codes=none) %}
    {% set width = sqlassoc.mask_width(n_codes or n_itemsets, n_itemsets) %}
    {% set form = sqlassoc.list_form(width, "bigint", shortest=1, strata=strata) %}
    {% set lists, counts = [baskets], [] %}
    {% for level in levels %}
        {% if not loop.first %}
            {% set projected = sqlassoc.projected_lists(lists[-1], loop.previtem, level, form) %}
            {% do lists.append(sqlassoc.work_table(db, "project given level " ~ loop.index0, projected)) %}
        {% endif %}
        {% set counted = sqlassoc.given_counts(lists[-1], level, strata) %}
        {% set query = counted if reduced is none else reduced(counted) %}
        {% do counts.append(sqlassoc.work_table(db, "count given level " ~ loop.index, query)) %}
    {% endfor %}
    {% do sqlassoc.discard(db, lists[1:]) %}
    {% do return(sqlassoc.in_parts(counts)) %}
{% endmacro %}

{# Yields the counts of a level's itemsets: (strata, id, support_count). The lists' prefixes are the level's parents. #}
{% macro given_counts(lists, level, strata) -%}
{%- set columns = (strata + ["prefix", "weight"]) | join(", ") -%}
select {% for column in strata %}{{ column }}, {% endfor %}itemsets.id, support_count
from (
    select {{ (strata + ["prefix", "code"]) | join(", ") }}, cast(sum(weight) as bigint) as support_count
    from ({{ sqlassoc.dialect("each_element", lists ~ " as lists", columns, "list", "code") }}) as occurrences
    group by {{ (strata + ["prefix", "code"]) | join(", ") }}
) as counted
join (select id, parent, code from {{ level }} as level) as itemsets
    on itemsets.parent = prefix and itemsets.code = counted.code
{%- endmacro %}

{% macro stored_level(itemsets, length) -%}
(select id, parent, code from {{ itemsets }} as itemsets where length = {{ length }})
{%- endmacro %}

{# Yields a relation of the single items, as `coded_items` has them: (code, segment, item). #}
{% macro stored_items(itemsets) -%}
(select id as code, segment, {{ sqlassoc.only("items") }} as item from {{ itemsets }} as itemsets where length = 1)
{%- endmacro %}

{# Yields each stored itemset once for each item, with the id of that item's own itemset: (id, code). #}
{% macro members(itemsets) -%}
select members.id, singles.id as code
from ({{ sqlassoc.dialect("each_element", itemsets ~ " as itemsets", "id, segment", "items", "item") }}) as members
join {{ itemsets }} as singles on singles.length = 1 and singles.segment = members.segment
    and {{ sqlassoc.only("singles.items") }} = members.item
{%- endmacro %}
