{# Queries on finished runs, for summaries. #}

{# Yields the strongest rules of a run by one measure. Ties go to the commoner rule. #}
{% macro best_rules(run, options, measure, limit) -%}
{%- set in_rules = measure in sqlassoc.rule_measures().split() -%}
{%- set columns = (options.by or []) + ["antecedent", "consequent"]
    + (["antecedent_labels", "consequent_labels"] if options.label and in_rules else []) -%}
select {% for column in columns %}{{ sqlassoc.identifier(column) }}, {% endfor %}{{ sqlassoc.rule_measures().split() | join(", ") }}
    {{- ", " ~ sqlassoc.identifier(measure) if not in_rules }}
from {{ sqlassoc.relation(run, options.name ~ ("_rules" if in_rules else "_measures")) }}
order by {{ sqlassoc.identifier(measure) }} {{ sqlassoc.strongest_first(measure) }}, support_count desc, confidence desc
limit {{ limit }}
{%- endmacro %}

{% macro strongest_first(measure) -%}
{%- set declared = [] -%}
{%- do sqlassoc.measures(caller=declared.append) -%}
{{ "asc" if "lower_is_stronger" in declared | selectattr("name", "eq", measure) | first | default({}) else "desc" }} nulls last
{%- endmacro %}

{# Yields a query for the user to try. #}
{% macro suggested_query(kind, name, schema) -%}
{%- set parts = [] -%}
{%- for part in ([schema] if schema else []) + [name ~ {"crosstab": "_cells", "rules": "_rules", "recommendations": ""}[kind]] -%}
    {%- do parts.append(part if modules.re.fullmatch("[a-z_][a-z0-9_.]*" if loop.first and schema else "[a-z_][a-z0-9_]*", part)
        else sqlassoc.identifier(part)) -%}
{%- endfor -%}
{%- if kind == "crosstab" -%}
select * from {{ parts | join(".") }} order by abs(adjusted_residual) desc nulls last limit 20;
{%- elif kind == "recommendations" -%}
select * from {{ parts | join(".") }} limit 20;
{%- else -%}
select antecedent, consequent, confidence, lift, phi, cosine
from {{ parts | join(".") }} order by phi desc nulls last limit 20;
{%- endif -%}
{%- endmacro %}

{% macro all_rows(run, name) -%}
select * from {{ sqlassoc.relation(run, name) }}
{%- endmacro %}
