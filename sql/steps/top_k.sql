{# Yields the top_k rules of each segment, with their segment and score. Ties go to the commoner rule,
   then to the first antecedent and consequent in the order of their items. #}
{% macro top_rules(run, formula, direction) -%}
{%- set tables = sqlassoc.tables_of("(" ~ run.stored.rule_data ~ ")", "(" ~ run.stored.itemset_data ~ ")",
    ["a.segment", "r.itemset_id", "r.antecedent_id", "r.consequent_id", "r.support_count"]) -%}
select * from (
    select segment, itemset_id, antecedent_id, consequent_id, support_count, score,
        row_number() over (partition by segment order by score {{ direction }}, support_count desc,
            {{ sqlassoc.in_item_order(run, "antecedent") }}, {{ sqlassoc.in_item_order(run, "consequent") }}) as place
    from ({{ sqlassoc.scored(tables, ["segment", "itemset_id", "antecedent_id", "consequent_id", "support_count",
        "antecedent", "consequent"], {"score": formula}) }}) as scored
) as ranked
where place <= {{ run.options.top_k }}
{%- endmacro %}

{% macro in_item_order(run, array) -%}
{{ sqlassoc.dialect("array_by_code_point", array) if run.item_is_text else array }} asc
{%- endmacro %}

{# Yields the segments, each with a min_count that cannot miss one of the best rules, and whether this
   round's was that low already: is_complete. #}
{% macro sufficient_thresholds(run, best) -%}
select bounds.*, min_count >= counted_at as is_complete
from (
    select floors.segment, {% for key in run.by_keys %}floors.{{ key }}, {% endfor %}floors.n,
        greatest(floors.min_count, coalesce(
            {{ "cast(floor(score * floors.n) as bigint)" if run.options.rank_by == "leverage" else "support_count" }}, 0)) as min_count,
        greatest(used.min_count, {{ run.min_count }}) as counted_at, used.is_raised
    from {{ run.floors }} as floors
    join {{ run.segments }} as used on used.segment = floors.segment
    left join {{ best }} as best on best.segment = floors.segment and place = {{ run.options.top_k }}
) as bounds
{%- endmacro %}

{# Yields the segments that need another round. #}
{% macro segments_to_search(run) -%}
select segment from {{ run.bounds }} as bounds
where not is_complete and not (is_raised and {{ sqlassoc.is_small_segment(run) }})
{%- endmacro %}

{% macro segments_at_bounds(run) -%}
select {{ (["segment"] + run.by_keys) | join(", ") }}, n, min_count, false as is_raised from {{ run.bounds }} as bounds
{%- endmacro %}
