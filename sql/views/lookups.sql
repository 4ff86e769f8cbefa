{# The flags of lattice.sql, for an engine that has an index on the itemsets' items. Each looks up the subsets of one
   row, and stops at the first that settles it. So a query for one rule never goes through the whole run. #}

{# Yields the count of some items, in the segment of the itemset `near`. A reader that has narrowed a run down to
   copies without an index names the stored table as indexed_itemsets. #}
{% macro count_of_items(run, near, items) -%}
(select found.support_count from {{ run.tables.get("indexed_itemsets", run.tables.itemset_data) }} as found
    where found.items = {{ items }} and found.segment = {{ near }}.segment)
{%- endmacro %}

{# The same for an itemset without the item at one place. The empty itemset is in every basket. #}
{% macro count_without(run, whole, place) -%}
case when {{ whole }}.length = 1 then {{ whole }}.n
    else {{ sqlassoc.count_of_items(run, whole, sqlassoc.dialect("without", whole ~ ".items", place)) }} end
{%- endmacro %}

{# Yields a relation of an itemset's items: (item, place). #}
{% macro items_of(itemset) -%}
(select item, cast(place as integer) as place
    from unnest({{ itemset }}.items) with ordinality as elements (item, place))
{%- endmacro %}

{# A condition that some row of a relation meets another. The fence has the planner expect the first row to do so.
   Otherwise it would find a few thousand rules worth seconds of compiling. #}
{% macro holds_for_some(relation, condition) -%}
exists (
    select from (select {{ condition }} as holds from {{ relation }} as given offset 0) as tried
    where nullif(holds, false) is not null
)
{%- endmacro %}

{% macro looked_up_generator(run, itemset) -%}
{%- set has_same_count = sqlassoc.count_without(run, itemset, "place") ~ " = " ~ itemset ~ ".support_count" -%}
not {{ sqlassoc.holds_for_some(sqlassoc.items_of(itemset), has_same_count) }}
{%- endmacro %}

{# Of the rule `r`, with the sides `a` and `c`. The bits of a number pick a subset of the antecedent. The largest
   come first, as they are the likeliest to do as well. #}
{% macro looked_up_redundancy(run) -%}
{%- set confidence = sqlassoc.dialect("double", "r.support_count") ~ " / a.support_count" -%}
{%- set subsets -%}
(select array(select item from {{ sqlassoc.items_of("a") }} as items where (bits >> (place - 1)) & 1 = 1) as shorter
    from (select generate_series((cast(1 as bigint) << a.length) - 2, 1, -1) as bits) as numbers offset 0)
{%- endset -%}
{%- set of_whole = sqlassoc.count_of_items(run, "a", sqlassoc.both_sides(run, "shorter")) -%}
{%- set of_side = sqlassoc.count_of_items(run, "a", "shorter") -%}
{%- set does_as_well = sqlassoc.dialect("double", of_whole) ~ " / " ~ of_side ~ " >= " ~ confidence -%}
case when a.support_count > 0 then {{ sqlassoc.dialect("double", "c.support_count") }} / c.n >= {{ confidence }}
    or {{ sqlassoc.holds_for_some(subsets, does_as_well) }} end
{%- endmacro %}

{# Yields some items and those of the consequent `c`, in their stored order. #}
{% macro both_sides(run, items) -%}
array(select item from unnest({{ items }} || c.items) as item order by {{ sqlassoc.sortable_item(run.item, "item") }})
{%- endmacro %}

{# A condition that no p-value of `weakest_gains` is above a bound. #}
{% macro looked_up_productivity(run, bound) -%}
{%- set shorter = sqlassoc.dialect("without", "a.items", "place") -%}
{%- set counts -%}
(select {{ sqlassoc.count_without(run, "a", "place") }} as of_side,
    {{ sqlassoc.count_of_items(run, "a", sqlassoc.both_sides(run, shorter)) }} as of_whole
    from {{ sqlassoc.items_of("a") }} as items offset 0)
{%- endset -%}
{%- set cells = [] -%}
{%- for cell in sqlassoc.gain_cells("a.support_count", "of_side", "of_whole").values() -%}
    {%- do cells.append(sqlassoc.discounted_cell(cell, "coalesce(buyers.repeats, 1)") if run.options.customer
        else cell) -%}
{%- endfor -%}
not {{ sqlassoc.holds_for_some(counts, sqlassoc.measure("fisher_p", *cells) ~ " > " ~ bound) }}
{%- endmacro %}

{# Yields the `member_aggregates` of the itemset `itemsets`. #}
{% macro looked_up_members(run) -%}
select {{ sqlassoc.member_aggregates("itemsets.n") }}
from (
    select {{ sqlassoc.count_of_items(run, "itemsets", sqlassoc.dialect("array", "item")) }} as support_count
    from {{ sqlassoc.items_of("itemsets") }} as items offset 0
) as singles
{%- endmacro %}
