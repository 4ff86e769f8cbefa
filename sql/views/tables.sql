{# What a run stores: integer counts, and each itemset's items once. #}

{# Yields one row per itemset: (id, items, length, support_count, n). #}
{% macro stored_itemsets(run) -%}
{%- for level in run.levels -%}
select id, items, {{ loop.index }} as length, cast(support_count as bigint) as support_count,
    cast({{ run.n_baskets }} as bigint) as n
from {{ level.labelled }} as itemsets
{{ "union all\n" if not loop.last }}
{%- endfor -%}
{%- endmacro %}

{# Yields one row per rule: (antecedent_id, consequent_id, support_count). #}
{% macro stored_rules(run) -%}
{%- if run.rule_parts -%}
select antecedent_id, consequent_id, cast(support_count as bigint) as support_count
from {{ sqlassoc.together(run.rule_parts) }} as rules
{%- else -%}
select 0 as antecedent_id, 0 as consequent_id, cast(0 as bigint) as support_count where false
{%- endif -%}
{%- endmacro %}
