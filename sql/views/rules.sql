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
{{ sqlassoc.with_measures("(" ~ sqlassoc.contingency_view(run) ~ ")", ["antecedent", "consequent"],
    sqlassoc.rule_measures().split()) }}
{%- endmacro %}

{# Yields the measures of the rules view. #}
{% macro rule_measures() %}support_count support confidence lift phi cosine{% endmacro %}

{% macro one_measure_view(run, measure) -%}
{%- set formulas = {measure: none, "correlation": sqlassoc.correlation()} -%}
{%- do sqlassoc.find_formulas(formulas, [measure, "chi_squared"]) -%}
{{ sqlassoc.scored("(" ~ sqlassoc.contingency_view(run) ~ ")",
    ["antecedent", "consequent", "f11", "f10", "f01", "f00"], formulas) }}
{%- endmacro %}

{% macro correlation() -%}
case when d > 0 then 'positive' when d < 0 then 'negative' else 'independent' end
{%- endmacro %}
