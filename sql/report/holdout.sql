{# A run's rules on the baskets of an evaluation, the `holdout`. `keys` are the `by` keys of the run that was mined. #}

{# Yields the rules of at most some length: (the keys, both sides and their labels, the cells now and before,
   lift_before, phi_before, lift, phi). If the evaluation has further `by` columns, their values are added up. #}
{% macro held_out_rules(holdout, keys, longest) -%}
{%- set cells, before = ["f11", "f10", "f01", "f00"], ["f11_before", "f10_before", "f01_before", "f00_before"] -%}
{%- set kept = keys + ["antecedent", "consequent", "antecedent_labels", "consequent_labels"] + before -%}
{%- set is_split = keys != sqlassoc.segment_keys(holdout.options) -%}
{%- set tables -%}
(select {{ kept | join(", ") }}
    {%- for cell in cells %}, {{ "cast(sum(" ~ cell ~ ") as bigint)" if is_split else cell }} as {{ cell }}{% endfor %}
    {%- for name in ["lift", "phi"] %}, {{ sqlassoc.measure(name, *before) }} as {{ name }}_before{% endfor %}
from {{ sqlassoc.rule_tables(holdout, sqlassoc.side_labels(holdout) + before,
    "where a.length + c.length <= " ~ longest) }} as tables
{{ "group by " ~ kept | join(", ") if is_split }})
{%- endset -%}
{{ sqlassoc.with_measures(tables, kept + cells + ["lift_before", "phi_before"], ["lift", "phi"]) }}
{%- endmacro %}

{# Yields those that had the highest phi when they were mined. #}
{% macro strongest_held_out(holdout, keys, longest, most) -%}
select * from ({{ sqlassoc.held_out_rules(holdout, keys, longest) }}) as rules
where phi_before > 0
order by phi_before desc, f11_before desc, {{ sqlassoc.in_item_order(holdout.item, "antecedent") }},
    {{ sqlassoc.in_item_order(holdout.item, "consequent") }}
limit {{ most }}
{%- endmacro %}

{# Yields a row if a rule or a side is rarer than it was. If none is, the baskets may include all that were mined. #}
{% macro any_rarer_rule(holdout, keys, longest) -%}
select f11 from ({{ sqlassoc.held_out_rules(holdout, keys, longest) }}) as rules
where f11 < f11_before or f11 + f10 < f11_before + f10_before or f11 + f01 < f11_before + f01_before
limit 1
{%- endmacro %}

{# Yields the rules whose strength has surely changed: (the `by` keys, antecedent, consequent). #}
{% macro changed_rules(holdout) -%}
select {{ sqlassoc.stored_segment(holdout.options) }}antecedent, consequent
from ({{ sqlassoc.changes_view(holdout) }}) as changes
where differs
{%- endmacro %}
