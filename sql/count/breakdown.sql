{# Counting itemsets that are already known, in any baskets and by any key: the columns `strata`.
   It is the projection of level.sql without a search. It fetches nothing, so dbt can have it as one query. #}

{# Returns the itemsets to count. They must hold all their own subsets.
     itemsets  a relation with the columns of `stored_itemsets`
     longest   the length up to which they are counted
     size      how many there are #}
{% macro itemset_tree(itemsets, sizes) %}
    {% do return({"itemsets": itemsets, "longest": sizes | length, "size": sizes | sum}) %}
{% endmacro %}

{# Returns how to break the counts down.
     strata      the columns to count by
     merges      whether equal lists become one. Within one customer, too few are equal for that to pay.
     per_basket  whether the strata tell all baskets apart, so that there is nothing to add up
     reduced     a macro that is given the query of a level's counts, and yields what to keep of them, or none
     n_shares    into how many shares to split the steps. More than one only if all that they read are work tables. #}
{% macro breakdown_by(strata, merges=true, per_basket=false, reduced=none, n_shares=1) %}
    {% do return({
        "strata": strata, "merges": merges and not per_basket, "per_basket": per_basket, "reduced": reduced,
        "n_shares": n_shares,
    }) %}
{% endmacro %}

{# Returns the counts of a tree's itemsets in some rows, as `count_given` does. #}
{% macro count_in_rows(db, tree, rows, keys, breakdown) %}
    {% set lists = sqlassoc.code_by_strata(db, rows, keys, sqlassoc.stored_items(tree.itemsets), breakdown.strata) %}
    {% do return(sqlassoc.count_in_lists(db, tree, lists, breakdown)) %}
{% endmacro %}

{# Returns a table of the first lists of some rows, with only the `items`, and kept apart by the columns `strata`. #}
{% macro code_by_strata(db, rows, keys, items, strata) %}
    {% set baskets = sqlassoc.gathered_baskets(rows, keys, items, strata) %}
    {% do return(sqlassoc.work_table(db, "code baskets", sqlassoc.weighted_lists(baskets, strata, "bigint"))) %}
{% endmacro %}

{# The same in baskets that are coded already. #}
{% macro count_in_lists(db, tree, lists, breakdown) %}
    {% do return(sqlassoc.count_given(db, lists, sqlassoc.levels_of_tree(tree), tree.size, breakdown)) %}
{% endmacro %}

{% macro levels_of_tree(tree) %}
    {% set levels = [] %}
    {% for length in range(1, [tree.longest, 1] | max + 1) %}
        {% do levels.append(sqlassoc.stored_level(tree.itemsets, length)) %}
    {% endfor %}
    {% do return(levels) %}
{% endmacro %}

{# Returns a relation of (strata, id, support_count), without the counts of 0. It has a part for each level, from the
   length `shortest` on. Knowing `n_codes` lets the masks be narrower. #}
{% macro count_given(db, baskets, levels, n_itemsets, breakdown, n_codes=none, shortest=1) %}
    {% set width = sqlassoc.mask_width(n_codes or n_itemsets, n_itemsets) %}
    {% set form = sqlassoc.list_form(width, "bigint", shortest=1, strata=breakdown.strata, merges=breakdown.merges) %}
    {% set lists, counts = [baskets], [] %}
    {% for level in levels %}
        {% if not loop.first %}
            {% set projected = sqlassoc.projected_in_shares(db, lists[-1], loop.previtem, level, form,
                breakdown.n_shares) %}
            {% do lists.append(sqlassoc.work_table(db, "project given level " ~ loop.index0, projected)) %}
        {% endif %}
        {% if loop.index >= shortest %}
            {% set counted = sqlassoc.counted_in_shares(db, lists[-1], level, breakdown, loop.first) %}
            {% do counts.append(sqlassoc.work_table(db, "count given level " ~ loop.index, counted)) %}
        {% endif %}
    {% endfor %}
    {% do sqlassoc.discard(db, lists[1:]) %}
    {% do return(sqlassoc.in_parts(counts)) %}
{% endmacro %}

{# Returns the query of a level's counts. The first lists have only one prefix, so they are not split. #}
{% macro counted_in_shares(db, lists, level, breakdown, are_first) %}
    {% set n_shares, shares = 1 if are_first else breakdown.n_shares, [] %}
    {% for own_lists in sqlassoc.shares_of(lists, "prefix", n_shares) %}
        {% set counted = sqlassoc.given_counts(own_lists, level, breakdown) %}
        {% do shares.append(counted if breakdown.reduced is none else breakdown.reduced(counted)) %}
    {% endfor %}
    {% do return(sqlassoc.side_by_side(db, shares)) %}
{% endmacro %}

{# Yields the counts of a level's itemsets: (strata, id, support_count). The lists' prefixes are the level's parents. #}
{% macro given_counts(lists, level, breakdown) -%}
{%- set keys = (breakdown.strata + ["prefix"]) | join(", ") -%}
select {% for column in breakdown.strata %}{{ column }}, {% endfor %}itemsets.id, support_count
from (
    select {{ keys }}, code, cast({{ "weight" if breakdown.per_basket else "sum(weight)" }} as bigint) as support_count
    from ({{ sqlassoc.dialect("each_element", lists ~ " as lists", keys ~ ", weight", "list", "code") }}) as occurrences
    {{ "group by " ~ keys ~ ", code" if not breakdown.per_basket }}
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
