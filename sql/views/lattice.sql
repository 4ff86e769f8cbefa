{# Comparing itemsets and rules with their subsets. Each query here is grouped by its key and left
   joined, so an engine skips it for a reader who does not ask for its columns.
   Within them, a join that always matches is a left join too: that fixes the order of the joins. #}

{# Yields one row for each way to drop an item from a stored itemset:
   (itemset, support_count, dropped, subset, subset_count). A segment's empty itemset has a negative id. #}
{% macro stored_edges(run) -%}
{%- set columns = "id, segment, support_count, n, items" -%}
select whole.id as itemset, whole.support_count, whole.dropped,
    coalesce(subsets.id, -1 - whole.segment) as subset, coalesce(subsets.support_count, whole.n) as subset_count
from ({{ sqlassoc.dialect("each_item", run.tables.itemset_data, columns, "dropped") }}) as whole
left join {{ run.tables.itemset_data }} as subsets
    on subsets.segment = whole.segment and subsets.items = {{ sqlassoc.dialect("without", "whole.items", "place") }}
{%- endmacro %}

{# Yields one row per itemset: (itemset, is_generator). No subset, even the empty one, has a generator's count. #}
{% macro generators(run) -%}
select itemset, min(subset_count - support_count) > 0 as is_generator
from ({{ sqlassoc.stored_edges(run) }}) as edges
group by itemset
{%- endmacro %}

{# Yields one row per itemset that has a frequent superset: (subset, largest_count). #}
{% macro supersets(run) -%}
select subset, max(support_count) as largest_count
from ({{ sqlassoc.stored_edges(run) }}) as edges
group by subset
{%- endmacro %}

{# Yields one row per itemset, about its items' own counts: (id, smallest_count, largest_count, ln_expected). #}
{% macro member_counts(run) -%}
select members.id, min(singles.support_count) as smallest_count, max(singles.support_count) as largest_count,
    sum(ln({{ sqlassoc.dialect("double", "nullif(singles.support_count, 0)") }} / greatest(singles.n, 1)))
        as ln_expected
from ({{ sqlassoc.members(run.tables.itemset_data) }}) as members
join {{ run.tables.itemset_data }} as singles on singles.id = members.code
group by members.id
{%- endmacro %}

{# Yields each itemset with each of its subsets, itself and the empty one too: (whole, part, n_dropped). #}
{% macro standard__all_subsets(run) -%}
with recursive edges as materialized ({{ sqlassoc.stored_edges(run) }}),
subsets (whole, part, n_dropped) as (
    select id, id, 0
    from (select id from {{ run.tables.itemset_data }}
        union all select -1 - segment from {{ run.tables.total_data }}) as itemsets
    union
    select whole, subset, n_dropped + 1 from subsets join edges on edges.itemset = subsets.part
)
select * from subsets
{%- endmacro %}

{# Yields the best confidence of any proper subset of a rule's antecedent, whatever the thresholds:
   (antecedent_id, consequent_id, shorter_confidence). It starts from each consequent with an empty
   antecedent and adds an item a round, so the work grows with the rules and not with their subsets. #}
{% macro standard__shorter_confidences(run) -%}
with recursive edges as materialized ({{ sqlassoc.stored_edges(run) }}),
grown (itemset, antecedent_id, consequent_id, confidence, shorter_confidence) as (
    select id, -1 - segment, id, {{ sqlassoc.dialect("double", "support_count") }} / nullif(n, 0),
        {{ sqlassoc.dialect("double", 0) }}
    from {{ run.tables.itemset_data }}
    where id in (select consequent_id from {{ run.tables.rule_data }})
    union all
    select wholes.itemset, antecedents.itemset, shorter.consequent_id,
        {{ sqlassoc.dialect("double", "max(wholes.support_count)") }} / nullif(max(antecedents.support_count), 0),
        max(greatest(shorter.confidence, shorter.shorter_confidence))
    from (select * from grown) as shorter
    join edges as wholes on wholes.subset = shorter.itemset
    left join edges as antecedents
        on antecedents.subset = shorter.antecedent_id and antecedents.dropped = wholes.dropped
    group by wholes.itemset, antecedents.itemset, shorter.consequent_id
)
select antecedent_id, consequent_id, max(shorter_confidence) as shorter_confidence
from grown
group by antecedent_id, consequent_id
{%- endmacro %}

{# Yields one row per rule: (antecedent_id, consequent_id, largest_p). Among the baskets that hold the
   antecedent but for one item, Fisher's test asks whether that item makes the consequent likelier. #}
{% macro weakest_gains(run) -%}
{%- set tables -%}
(with edges as {{ sqlassoc.dialect("materialized") }} ({{ sqlassoc.stored_edges(run) }})
select r.antecedent_id, r.consequent_id, r.support_count as f11,
    antecedents.support_count - r.support_count as f10,
    wholes.subset_count - r.support_count as f01,
    antecedents.subset_count - antecedents.support_count - wholes.subset_count + r.support_count as f00,
    {{ sqlassoc.buyer_columns(run.options, "buyers") }}
from {{ run.tables.rule_data }} as r
{{ sqlassoc.buyers_join(run, "r.itemset_id") }}
left join edges as antecedents on antecedents.itemset = r.antecedent_id
left join edges as wholes on wholes.itemset = r.itemset_id and wholes.dropped = antecedents.dropped)
{%- endset -%}
{%- set sides = ["antecedent_id", "consequent_id"] -%}
{%- set tested = sqlassoc.discounted_tables(tables, sides) if run.options.customer else tables -%}
select antecedent_id, consequent_id, max(fisher_p) as largest_p
from ({{ sqlassoc.with_measures(tested, sides, ["fisher_p"]) }}) as gains
group by antecedent_id, consequent_id
{%- endmacro %}
