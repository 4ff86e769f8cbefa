{% macro itemsets_view(run) -%}
{%- set count = sqlassoc.dialect("double", "support_count") -%}
select items, length, support_count, {{ count }} / n as support,
    coalesce(supersets.largest_count, 0) < support_count as is_closed,
    supersets.largest_count is null as is_maximal,
    generators.is_generator,
    {{ count }} / members.largest_count as all_confidence,
    {{ sqlassoc.dialect("double", "members.smallest_count") }} / members.largest_count as cross_support_ratio,
    exp(ln({{ count }} / n) - members.ln_expected) as lift
from {{ sqlassoc.stored(run, "itemset_data") }} as itemsets
left join ({{ sqlassoc.supersets(run) }}) as supersets on supersets.subset = itemsets.id
left join ({{ sqlassoc.generators(run) }}) as generators on generators.itemset = itemsets.id
left join ({{ sqlassoc.member_counts(run) }}) as members on members.id = itemsets.id
{%- endmacro %}
