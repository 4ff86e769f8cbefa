{# Each item's best partners, for an "often bought with" box. Complements come first, and substitutes not at all.
   The score is the share of the item's baskets that hold the partner: docs/onwards.md says how well it does. #}

{% macro most_neighbours() %}{% do return(10) %}{% endmacro %}

{% macro neighbours_view(run, measure="confidence") -%}
{%- set keys = sqlassoc.segment_keys(run.options) -%}
{%- set plain = dict(run, options=dict(run.options, category=none, value=none)) -%}
{%- set formulas = {"score": sqlassoc.formula_of_one_table(measure), "verdict": sqlassoc.verdict()} -%}
{%- set links = sqlassoc.scored(sqlassoc.with_expected_counts(plain, sqlassoc.pairs_both_ways(run)),
    keys + ["item_a", "item_b", "label_a", "label_b", "f11"], formulas, ["expected", "repeats", "quantile"]) -%}
select {{ sqlassoc.shown_segment(run.options) }}item_a as item, place as {{ sqlassoc.identifier("rank") }},
    item_b as neighbour, label_a as item_label, label_b as neighbour_label, score, verdict
from (
    select *, row_number() over (partition by {{ (keys + ["item_a"]) | join(", ") }}
        order by verdict = 'complement' desc, score desc nulls last, f11 desc,
            {{ sqlassoc.sortable_item(run.item, "item_b") }} asc) as place
    from ({{ links }}) as links
    where verdict <> 'substitute' and f11 > 0
) as ranked
where place <= {{ sqlassoc.most_neighbours() }}
{%- endmacro %}

{# Yields the relation of `frequent_pairs_of`, with each pair once from the side of either item, which is item_a. #}
{% macro pairs_both_ways(run) -%}
{%- set itemsets = run.tables.itemset_data -%}
(select {{ sqlassoc.stored_segment(run.options, "x") }}{{ sqlassoc.names_of_pair(run) }},
    {{ sqlassoc.counts_of_pair(run) }}
from {{ itemsets }} as p
cross join (values (true), (false)) as sides (is_turned)
join {{ itemsets }} as x on x.id = case when is_turned then p.code else p.parent end and x.length = 1
join {{ itemsets }} as y on y.id = case when is_turned then p.parent else p.code end and y.length = 1
{{ sqlassoc.buyers_join(run, "p.id") }}
where p.length = 2)
{%- endmacro %}
