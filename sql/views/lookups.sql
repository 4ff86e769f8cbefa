{# The flags of lattice.sql, for an engine that has an index on the itemsets' items. Each looks up the subsets of one
   row, so a query for one rule need not go through the whole run. #}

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

{# Yields one row: (shorter_confidence), for the rule `r` with the sides `a` and `c`. Lookups are quick for a few rules,
   but long rules have so many subsets that for all of them one pass over the run is far quicker. A view cannot know
   how many will be read. So it looks up until the statement has lasted some part of what that pass would, and then
   makes the pass. Both give the same number. #}
{% macro shorter_confidence_of_rule(run) -%}
{%- set patience = "(select count(*) from " ~ run.tables.itemset_data ~ " as itemsets) * interval '"
    ~ sqlassoc.patience_for_each_itemset() ~ "'" -%}
{%- set either -%}
select case when clock_timestamp() < statement_timestamp() + {{ patience }}
    then ({{ sqlassoc.looked_up_shorter_confidence(run) }})
    else ({{ sqlassoc.shorter_confidence_from_one_pass(run) }}) end
{%- endset -%}
select max(found) as shorter_confidence from {{ sqlassoc.dialect("at_no_cost", either, "found") }} as either
{%- endmacro %}

{# About a third of what the pass takes for each itemset, on sparse and on dense data. #}
{% macro patience_for_each_itemset() %}25 microseconds{% endmacro %}

{# The bits of a number pick a subset of the antecedent. #}
{% macro looked_up_shorter_confidence(run) -%}
{%- set of_whole = sqlassoc.count_of_items(run, "a", sqlassoc.both_sides(run, "shorter")) -%}
{%- set of_side = sqlassoc.count_of_items(run, "a", "shorter") -%}
select greatest(0, {{ sqlassoc.dialect("double", "c.support_count") }} / nullif(c.n, 0),
    max({{ sqlassoc.dialect("double", of_whole) }} / nullif({{ of_side }}, 0)))
from (
    select array(select item from {{ sqlassoc.items_of("a") }} as items where (bits >> (place - 1)) & 1 = 1) as shorter
    from (select generate_series(1, (cast(1 as bigint) << a.length) - 2) as bits) as numbers
    offset 0
) as subsets
{%- endmacro %}

{# A join would make the pass before its first row. The two arrays are made when they are first needed, and are then
   kept for the statement. width_bucket is a binary search. #}
{% macro shorter_confidence_from_one_pass(run) -%}
{%- set key = "(cast(%s.antecedent_id as bigint) << 32) + %s.consequent_id" -%}
with passed as materialized (
    select {{ key | format("stored", "stored") }} as rule_key, shorter_confidence
    from {{ run.tables.rule_data }} as stored
    left join ({{ sqlassoc.dialect("shorter_confidences", run) }}) as shorter using (antecedent_id, consequent_id)
    order by 1
)
select (array(select shorter_confidence from passed))[
    width_bucket({{ key | format("r", "r") }}, array(select rule_key from passed))]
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
