{# An evaluation has a copy of each of its base run's segments for each value of the further `by`
   columns. The copies of a segment are ranked from 0, and their ids are spread out by that rank. #}

{# Yields the evaluation's segments: (stratum, segment, copy_rank, n_copies, the `by` columns, n, the rest of the totals). #}
{% macro evaluation_strata(run) -%}
{%- set further = run.by_keys[run.base.by_keys | length:] -%}
select *, segment * n_copies + copy_rank as stratum
from (
    select *, max(copy_rank) over () + 1 as n_copies
    from (
        select totals.segment, min_count, min_confidence, n_possible_rules, coalesce(sizes.n, 0) as n,
            {%- for key in run.by_keys %} {{ "sizes" if key in further else "totals" }}.{{ key }},{% endfor %}
            cast(row_number() over (partition by totals.segment order by sizes.{{ further | join(", sizes.") or "n" }}) - 1 as integer) as copy_rank
        from {{ sqlassoc.stored(run.base, "total_data") }} as totals
        {{ "left" if not further }} join ({{ sqlassoc.segment_sizes(run.sizes, run.by_keys) }}) as sizes
            on {{ sqlassoc.same_keys("sizes", "totals", run.base.by_keys) }}
    ) as ranked
) as strata
{%- endmacro %}

{% macro copy_id(id) -%}
{{ id }} * n_copies + copy_rank
{%- endmacro %}

{% macro evaluated_totals(run) -%}
select {{ (["stratum as segment"] + run.by_keys) | join(", ") }}, n, min_count, min_confidence, n_possible_rules
from {{ run.strata }} as strata
{%- endmacro %}

{# Yields each of the base run's itemsets in each stratum, with zero counts too. #}
{% macro evaluated_itemsets(run, counts) -%}
select {{ sqlassoc.copy_id("base.id") }} as id,
    case when length = 1 then -1 else {{ sqlassoc.copy_id("parent") }} end as parent, {{ sqlassoc.copy_id("code") }} as code,
    strata.stratum as segment, {% for key in run.by_keys %}strata.{{ key }}, {% endfor %}items, length, fits_consequent,
    cast(coalesce(counts.support_count, 0) as bigint) as support_count, strata.n {{- ", labels" if run.options.label }}
from {{ sqlassoc.stored(run.base, "itemset_data") }} as base
join {{ run.strata }} as strata on strata.segment = base.segment
left join (select stratum, id, sum(support_count) as support_count from {{ counts }} as counts group by stratum, id) as counts
    on counts.stratum = strata.stratum and counts.id = base.id
{%- endmacro %}

{# Yields each of the base run's rules in each stratum, with its new count and its cells before. #}
{% macro evaluated_rules(run, itemsets) -%}
select {% for id in ["itemset_id", "antecedent_id", "consequent_id"] %}{{ sqlassoc.copy_id(id) }} as {{ id }}, {% endfor %}
    wholes.support_count, f11 as f11_before, f10 as f10_before, f01 as f01_before, f00 as f00_before
from {{ sqlassoc.rule_tables(run.base, ["a.segment", "r.itemset_id", "r.antecedent_id", "r.consequent_id"]) }} as base
join {{ run.strata }} as strata on strata.segment = base.segment
left join {{ itemsets }} as wholes on wholes.id = {{ sqlassoc.copy_id("itemset_id") }}
{%- endmacro %}
