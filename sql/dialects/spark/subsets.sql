{# Spark's recursive queries can neither group nor drop repeats, so subsets are listed by the bits of a
   number. #}

{# Yields each itemset with each of its subsets, itself and the empty one too: (whole, part, n_dropped). #}
{% macro spark__all_subsets(run) -%}
{%- set itemsets = run.tables.itemset_data -%}
select wholes.id as whole, coalesce(parts.id, -1 - wholes.segment) as part,
    wholes.length - size(wholes.items) as n_dropped
from (
    select id, segment, length, filter(items, (item, place) -> getbit(bits, place) = 1) as items
    from {{ itemsets }} lateral view explode(sequence(0L, shiftleft(1L, length) - 1)) as bits
) as wholes
left join {{ itemsets }} as parts on parts.segment = wholes.segment and parts.items = wholes.items
{%- endmacro %}

{# views/lattice.sql describes this. #}
{% macro spark__shorter_confidences(run) -%}
{%- set itemsets = run.tables.itemset_data -%}
select antecedent_id, consequent_id,
    max(wholes.support_count / nullif(coalesce(shorter.support_count, c.n), 0)) as shorter_confidence
from {{ run.tables.rule_data }} as r
join ({{ sqlassoc.spark__all_subsets(run) }}) as subsets on whole = antecedent_id and n_dropped > 0
join {{ itemsets }} as c on c.id = consequent_id
left join {{ itemsets }} as shorter on shorter.id = subsets.part
join {{ itemsets }} as wholes
    on wholes.segment = c.segment and wholes.items = coalesce(sort_array(concat(shorter.items, c.items)), c.items)
group by antecedent_id, consequent_id
{%- endmacro %}
