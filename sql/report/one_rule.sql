{# The queries that find the one rule that a user names. sqlassoc/report/finding.py runs them. #}

{# Yields the rule with these sides, which are items as stored, if a segment has it: (`rule_columns`, measures). #}
{% macro named_rule(run, segment, antecedent, consequent) -%}
{%- set conditions = ["a.segment = " ~ segment] -%}
{%- for alias, items in {"a": antecedent, "c": consequent}.items() -%}
    {%- do conditions.append(alias ~ ".length = " ~ items | length) -%}
    {%- do conditions.append(sqlassoc.dialect("holds_all", alias ~ ".items",
        sqlassoc.items_literal(items, run.item.name))) -%}
{%- endfor -%}
{{ sqlassoc.described_rules(run, conditions | join(" and "), ["lift", "phi", "cosine"]) }}
{%- endmacro %}

{# Yields the segment with some values of the `by` columns, if there is one: (segment). #}
{% macro segment_with(run, values) -%}
select segment from {{ run.tables.total_data }}
where true
{%- for key, name in sqlassoc.segment_columns(run.options) %}
    and {{ sqlassoc.has_value(key, values[name]) }}{% endfor %}
{%- endmacro %}

{# Yields the commonest items as they are shown: (label). #}
{% macro labels_to_suggest(run, segment) -%}
select {{ sqlassoc.shown_item(run) }} as label
from {{ run.tables.itemset_data }}
where length = 1 and segment = {{ segment }}
order by support_count desc
limit {{ sqlassoc.most_items_to_compare() }}
{%- endmacro %}

{# A condition that two columns hold two sides, given in their stored order. #}
{% macro is_rule(run, left, antecedent, right, consequent) -%}
{{ left }} = {{ sqlassoc.items_literal(antecedent, run.item.name) }}
  and {{ right }} = {{ sqlassoc.items_literal(consequent, run.item.name) }}
{%- endmacro %}

{# Yields the query that a user would write for a rule. #}
{% macro rule_query(run, rule) -%}
select * from {{ sqlassoc.typed_name(run.options.schema, run.options.name ~ "_rules") }}
where {{ sqlassoc.is_rule(run, "antecedent", rule.antecedent, "consequent", rule.consequent) }}
{{- sqlassoc.and_in_segment(run, rule) }};
{%- endmacro %}
