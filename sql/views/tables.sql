{# What a run stores: integer counts, and each itemset's items once. #}

{# Yields one row per segment: (segment, the `by` columns, n, min_count, min_confidence, n_possible_rules).
   The last counts the rules over all items, up to the longest length found. #}
{% macro stored_totals(run) -%}
{%- set possible = [] -%}
{%- for length in range(2, run.levels | length + 1) -%}
    {%- do possible.append(sqlassoc.choose(run.n_items, length) | int * sqlassoc.rules_per_itemset(run, length) | int) -%}
{%- endfor -%}
select {{ (["segment"] + run.by_keys) | join(", ") }}, n, cast(greatest(min_count, {{ run.min_count }}) as bigint) as min_count,
    {{ sqlassoc.dialect("double", "'" ~ run.options.min_confidence ~ "'") }} as min_confidence,
    {{ sqlassoc.huge_count(run.n_segments * possible | sum) }} as n_possible_rules
from {{ run.segments }} as segments
{%- endmacro %}

{# Yields one row per itemset: (id, parent, code, segment, the `by` columns, items, length, fits_consequent,
   support_count, n), then its labels if the run has them. steps/itemsets.sql explains parent and code. #}
{% macro stored_itemsets(run) -%}
select itemsets.id, parent, code, itemsets.segment, {% for key in run.by_keys %}{{ key }}, {% endfor %}items, length,
    {{ "length <= " ~ run.options.max_consequent if run.options.max_consequent else "true" }} as fits_consequent,
    cast(support_count as bigint) as support_count, {{ "n" if run.by else "cast(" ~ run.n_baskets ~ " as bigint)" }} as n
    {{- ", labels" if run.options.label }}
from (
    {%- for level in run.levels %}
    select *, {{ loop.index }} as length from {{ level.labelled }} as itemsets {{ "union all" if not loop.last }}
    {%- endfor %}
) as itemsets
{%- if run.by %}
join {{ run.segments }} as segments on segments.segment = itemsets.segment
{%- endif %}
{%- if run.options.label %}
join (
    select id, {{ sqlassoc.dialect("list_in_order", "coalesce(label, " ~ sqlassoc.as_string("members.item") ~ ")", "place") }} as labels
    from ({{ sqlassoc.dialect("each_element", sqlassoc.together(run.levels | map(attribute="labelled") | list) ~ " as itemsets",
        "id", "items", "item", "place") }}) as members
    left join {{ run.labels }} as labels on {{ sqlassoc.as_string("labels.item") if run.options.hierarchy else "labels.item" }} = members.item
    group by id
) as labelled on labelled.id = itemsets.id
{%- endif %}
{%- endmacro %}

{# Yields one row per rule: (itemset_id, antecedent_id, consequent_id, support_count). #}
{% macro stored_rules(run) -%}
{%- if run.rule_parts -%}
select itemset_id, antecedent_id, consequent_id, cast(support_count as bigint) as support_count
from {{ sqlassoc.together(run.rule_parts) }} as rules
{%- else -%}
select 0 as itemset_id, 0 as antecedent_id, 0 as consequent_id, cast(0 as bigint) as support_count where false
{%- endif -%}
{%- endmacro %}

{# Yields each two frequent items that some basket holds, by their ids: (a, b, support_count). #}
{% macro stored_pairs(run) -%}
{%- set frequent = " in (select id from " ~ run.levels[0].table ~ " as items)" -%}
select cast(a as integer) as a, cast(b as integer) as b, cast(support_count as bigint) as support_count
from ({{ sqlassoc.frequent_pairs(sqlassoc.list_pairs(run.baskets, ["a" ~ frequent]), 1) }}) as pairs
where b{{ frequent }}
{%- endmacro %}
