{% macro itemsets_view(run) -%}
{%- set count = sqlassoc.dialect("double", "support_count") -%}
{%- set is_next = run.options.get("within") -%}
{%- set generator = sqlassoc.generator_flag(run, "itemsets") -%}
select {{ sqlassoc.shown_segment(run.options) }}itemsets.items, length, support_count,
    {{ count }} / nullif(n, 0) as support,
    coalesce(supersets.largest_count, 0) < support_count as is_closed,
    supersets.largest_count is null as is_maximal,
    {{ generator.sql }} as is_generator,
    {{ count }} / nullif(members.largest_count, 0) as all_confidence,
    {{ sqlassoc.dialect("double", "members.smallest_count") }} / nullif(members.largest_count, 0)
        as cross_support_ratio,
    case when support_count > 0 then exp(ln({{ count }} / n) - members.ln_expected)
        when members.smallest_count > 0 then 0 end as lift
    {{- ", labels" if run.options.label }}{{ ", ends_with_next" if is_next }}
from {{ run.tables.itemset_data }} as itemsets
left join ({{ sqlassoc.supersets(sqlassoc.lattice_of(run)) }}) as supersets
    on supersets.segment = itemsets.segment and supersets.items = itemsets.{{ "item_keys" if is_next else "items" }}
{{ generator.join }}
{{ sqlassoc.members_join(run) }}
{%- endmacro %}
