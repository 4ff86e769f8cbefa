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

{# Yields a relation's name as a user would type it: in quotes only where it needs them. #}
{% macro typed_name(schema, name) -%}
{%- for part in ([schema] if schema else []) + [name] -%}
    {{ part if modules.re.fullmatch("[a-z_][a-z0-9_]*" if loop.last else "[a-z_][a-z0-9_.]*", part) else sqlassoc.identifier(part) }}
    {{- "." if not loop.last }}
{%- endfor -%}
{%- endmacro %}

{# Yields a query for the user to try. #}
{% macro suggested_query(kind, name, schema) -%}
{%- set relation = sqlassoc.typed_name(schema, name ~ {"crosstab": "_cells", "rules": "_rules", "recommendations": ""}[kind]) -%}
{%- if kind == "crosstab" -%}
select * from {{ relation }} order by abs(adjusted_residual) desc nulls last limit 20;
{%- elif kind == "recommendations" -%}
select * from {{ relation }} limit 20;
{%- else -%}
select antecedent, consequent, confidence, lift, phi, cosine
from {{ relation }} order by phi desc nulls last limit 20;
{%- endif -%}
{%- endmacro %}

{% macro all_of(table) %}select * from {{ table }}{% endmacro %}

{% macro all_rows(run, name) -%}
{{ sqlassoc.all_of(sqlassoc.relation(run, name)) }}
{%- endmacro %}
