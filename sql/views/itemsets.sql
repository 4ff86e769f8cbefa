{% macro itemsets_view(run) -%}
{%- set count = sqlassoc.dialect("double", "support_count") -%}
select {{ sqlassoc.shown_segment(run.options) }}items, length, support_count,
    {{ count }} / nullif(n, 0) as support,
    coalesce(supersets.largest_count, 0) < support_count as is_closed,
    supersets.largest_count is null as is_maximal,
    generators.is_generator,
    {{ count }} / nullif(members.largest_count, 0) as all_confidence,
    {{ sqlassoc.dialect("double", "members.smallest_count") }} / nullif(members.largest_count, 0)
        as cross_support_ratio,
    case when support_count > 0 then exp(ln({{ count }} / n) - members.ln_expected)
        when members.smallest_count > 0 then 0 end as lift
    {{- ", labels" if run.options.label }}
from {{ run.tables.itemset_data }} as itemsets
left join ({{ sqlassoc.supersets(run) }}) as supersets on supersets.subset = itemsets.id
left join ({{ sqlassoc.generators(run) }}) as generators on generators.itemset = itemsets.id
left join ({{ sqlassoc.member_counts(run) }}) as members on members.id = itemsets.id
{%- endmacro %}
