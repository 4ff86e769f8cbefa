{# Counting itemsets that are given, as levels (id, parent, code) that hold all their own subsets. #}

{# Yields the counts of a level's itemsets, where not 0: (strata, id, support_count).
   The lists' prefixes are the level's parents. #}
{% macro given_counts(lists, level, strata) -%}
select {% for column in strata %}{{ column }}, {% endfor %}itemsets.id, support_count
from (
    select {{ (strata + ["prefix", "code"]) | join(", ") }}, cast(sum(weight) as bigint) as support_count
    from ({{ sqlassoc.dialect("each_element", lists ~ " as lists", (strata + ["prefix", "weight"]) | join(", "), "list", "code") }}) as occurrences
    group by {{ (strata + ["prefix", "code"]) | join(", ") }}
) as counted
join (select id, parent, code from {{ level }} as level) as itemsets on itemsets.parent = prefix and itemsets.code = counted.code
{%- endmacro %}

{# Yields the itemsets one item shorter that a level has once its first item, which is in focus, is
   taken away: (id, parent, code). `twins` maps the level before to its own such itemsets. #}
{% macro itemsets_without_focus(level, twins, first_id) -%}
select cast({{ first_id - 1 }} + row_number() over ({{ sqlassoc.dialect("any_order") }}) as integer) as id, parent, code
from (select distinct twins.twin as parent, code from {{ level }} as level join {{ twins }} as twins on twins.id = level.parent) as shorter
{%- endmacro %}

{# Yields a level's itemsets with their twins among those: (id, twin). #}
{% macro twins_without_focus(level, twins, shorter) -%}
select level.id, shorter.id as twin
from {{ level }} as level
join {{ twins }} as twins on twins.id = level.parent
join {{ shorter }} as shorter on shorter.parent = twins.twin and shorter.code = level.code
{%- endmacro %}

{# Yields each stored itemset once for each item, with the id of that item's own itemset: (id, code). #}
{% macro members(itemsets) -%}
select members.id, singles.id as code
from ({{ sqlassoc.dialect("each_element", itemsets ~ " as itemsets", "id, segment", "items", "item") }}) as members
join {{ itemsets }} as singles on singles.length = 1 and singles.segment = members.segment and {{ sqlassoc.only("singles.items") }} = members.item
{%- endmacro %}

{# Yields what was spent on each item of an itemset in the baskets that hold it: (id, code, amount).
   `holders` has (basket_id, id) and `amounts` has (basket_id, code, amount). #}
{% macro itemset_amounts(holders, members, amounts) -%}
select holders.id, members.code, sum(amount) as amount
from {{ holders }} as holders
left join {{ members }} as members on members.id = holders.id
left join {{ amounts }} as amounts on amounts.basket_id = holders.basket_id and amounts.code = members.code
group by holders.id, members.code
{%- endmacro %}

{# Yields what was spent on each item in all the baskets that one stands for: (basket_id, code, amount). #}
{% macro basket_amounts(rows, items, stand_ins) -%}
select stand_in as basket_id, code, sum({{ sqlassoc.dialect("double", "amount") }}) as amount
from {{ rows }} as source_rows
join {{ items }} as items on items.segment = source_rows.segment and items.item = source_rows.item
join {{ stand_ins }} as stand_ins on stand_ins.basket_id = source_rows.basket_id
group by stand_in, code
{%- endmacro %}

{# Yields the rules with antecedent_value and consequent_value. #}
{% macro rules_with_values(rules, members, amounts) -%}
select rules.*, coalesce(antecedent.amount, 0) as antecedent_value, coalesce(consequent.amount, 0) as consequent_value
from {{ rules }} as rules
{%- for side in ["antecedent", "consequent"] %}
left join (
    select itemset_id, {{ side }}_id, sum(amount) as amount
    from {{ rules }} as rules
    left join {{ members }} as members on members.id = {{ side }}_id
    left join {{ amounts }} as amounts on amounts.id = itemset_id and amounts.code = members.code
    group by itemset_id, {{ side }}_id
) as {{ side }} on {{ side }}.itemset_id = rules.itemset_id and {{ side }}.{{ side }}_id = rules.{{ side }}_id
{%- endfor %}
{%- endmacro %}
