{# Fails unless the rule is there, with the measure above a value. #}
{% test rule_holds(model, antecedent, consequent, above, measure="confidence") %}
{%- if execute %}
{%- set in_model = measure in sqlassoc.rule_measures() %}
select max({{ sqlassoc.identifier(measure) }}) as found
from {{ model if in_model else sqlassoc.result(model, "measures") }}
where {{ sqlassoc.holds_exactly("antecedent", antecedent) }}
    and {{ sqlassoc.holds_exactly("consequent", consequent) }}
having not coalesce(max({{ sqlassoc.identifier(measure) }}) > {{ sqlassoc.literal(above) }}, false)
{%- endif %}
{% endtest %}

{# Fails unless the number of rules is within the bounds, which are inclusive. #}
{% test rule_count(model, at_least=0, at_most=none) %}
select count(*) as n_rules
from {{ model }}
having count(*) < {{ at_least | int }} {{ "or count(*) > " ~ at_most | int if at_most is not none }}
{% endtest %}

{# A condition that an array column holds these items, given in any order, and no others. #}
{% macro holds_exactly(column, items) -%}
{%- set items = items | unique(case_sensitive=true) | list if items is sequence and items is not string
    else [items] -%}
{{ sqlassoc.dialect("length", column) }} = {{ items | length }}
{%- for item in items %} and {{ sqlassoc.literal(item | string) }} = any({{ column }}){% endfor -%}
{%- endmacro %}
