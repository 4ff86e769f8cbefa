{# Queries on finished runs, for summaries. #}

{# Yields the strongest rules of a run by one measure. Ties go to the commoner rule, then the shorter. #}
{% macro best_rules(db, options, measure, limit) -%}
{%- set in_rules = measure in sqlassoc.rule_measures() -%}
{%- set labels = ["antecedent_labels", "consequent_labels"] if options.label and in_rules else [] -%}
{%- set measures = sqlassoc.rule_measures() + ([] if in_rules else [measure]) -%}
select {% for column in (options.by or []) + ["antecedent", "consequent"] + labels + measures -%}
    {{ sqlassoc.identifier(column) }}{{ ", " if not loop.last }}
{%- endfor %}
from {{ sqlassoc.relation(db, options.name ~ ("_rules" if in_rules else "_measures")) }}
order by {{ sqlassoc.identifier(measure) }} {{ sqlassoc.strongest_first(measure) }}, support_count desc,
    {{ sqlassoc.dialect("length", "antecedent") }} asc, confidence desc
limit {{ limit }}
{%- endmacro %}

{# Yields a relation's name as a user would type it: in quotes only where it needs them. #}
{% macro typed_name(schema, name) -%}
{%- if schema -%}
    {{ schema if modules.re.fullmatch("[a-z_][a-z0-9_.]*", schema) else sqlassoc.identifier(schema) }}.
{%- endif -%}
{{ name if modules.re.fullmatch("[a-z_][a-z0-9_]*", name) else sqlassoc.identifier(name) }}
{%- endmacro %}

{# Yields a query for the user to try. #}
{% macro suggested_query(kind, name, schema) -%}
{%- if kind == "crosstab" -%}
select * from {{ sqlassoc.typed_name(schema, name ~ "_cells") }}
{{- " order by abs(adjusted_residual) desc nulls last limit 20;" }}
{%- elif kind == "recommendations" -%}
select * from {{ sqlassoc.typed_name(schema, name) }} limit 20;
{%- else -%}
select antecedent, consequent, confidence, lift, phi, cosine
from {{ sqlassoc.typed_name(schema, name ~ "_rules") }} order by phi desc nulls last limit 20;
{%- endif -%}
{%- endmacro %}

{# Yields the rules under mlxtend's column names. #}
{% macro mlxtend_rules(db, options) -%}
select {% for column in options.by or [] %}{{ sqlassoc.identifier(column) }}, {% endfor -%}
    antecedent as antecedents, consequent as consequents,
    antecedent_support as {{ sqlassoc.identifier("antecedent support") }},
    consequent_support as {{ sqlassoc.identifier("consequent support") }}, support, confidence, lift,
    {{ sqlassoc.dialect("double", 1) }} as representativity, leverage, conviction, zhang as zhangs_metric, jaccard,
    certainty_factor as certainty, kulczynski
from {{ sqlassoc.relation(db, options.name ~ "_measures") }}
{%- endmacro %}
