{# Queries on finished runs, for summaries. #}

{# Yields the best rules of a run by one column of its rules view. Ties go to the commoner rule. #}
{% macro best_rules(run, name, measure, limit) -%}
select * from {{ sqlassoc.relation(run, name ~ "_rules") }}
order by {{ sqlassoc.identifier(measure) }} desc nulls last, support_count desc, confidence desc
limit {{ limit }}
{%- endmacro %}

{# Yields a query for the user to try. #}
{% macro suggested_query(name, schema) -%}
{%- set parts = [] -%}
{%- for part in ([schema] if schema else []) + [name ~ "_rules"] -%}
    {%- do parts.append(part if modules.re.fullmatch("[a-z_][a-z0-9_.]*" if loop.first and schema else "[a-z_][a-z0-9_]*", part)
        else sqlassoc.identifier(part)) -%}
{%- endfor -%}
select antecedent, consequent, confidence, lift, phi, cosine
from {{ parts | join(".") }} order by phi desc nulls last limit 20;
{%- endmacro %}

{% macro all_rows(run, name) -%}
select * from {{ sqlassoc.relation(run, name) }}
{%- endmacro %}
