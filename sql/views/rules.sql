{% macro itemsets_view(run) -%}
select items, length, support_count, {{ sqlassoc.dialect("double", "support_count") }} / n as support
from {{ sqlassoc.stored(run, "itemset_data") }}
{%- endmacro %}

{# Yields each rule's 2x2 table, by joining the itemsets to themselves along the rules. #}
{% macro contingency_view(run) -%}
select a.items as antecedent, c.items as consequent,
    r.support_count as f11,
    a.support_count - r.support_count as f10,
    c.support_count - r.support_count as f01,
    a.n - a.support_count - c.support_count + r.support_count as f00,
    a.n
from {{ sqlassoc.stored(run, "rule_data") }} as r
join {{ sqlassoc.stored(run, "itemset_data") }} as a on a.id = r.antecedent_id
join {{ sqlassoc.stored(run, "itemset_data") }} as c on c.id = r.consequent_id
{%- if run.options.max_consequent %} and c.length <= {{ run.options.max_consequent }}{% endif %}
{%- endmacro %}

{% macro rules_view(run) -%}
select antecedent, consequent,
    {{ sqlassoc.measure_columns(["support_count", "support", "confidence", "lift", "phi", "cosine"]) }}
from ({{ sqlassoc.contingency_view(run) }}) as contingency
{%- endmacro %}

{% macro one_measure_view(run, measure) -%}
select antecedent, consequent, f11, f10, f01, f00,
    {{ sqlassoc.measure_columns([measure]) }},
    case sign({{ sqlassoc.determinant("f11", "f10", "f01", "f00") }})
        when 1 then 'positive' when -1 then 'negative' else 'independent' end as correlation,
    {{ sqlassoc.measure_columns(["chi_squared"]) }}
from ({{ sqlassoc.contingency_view(run) }}) as contingency
{%- endmacro %}
