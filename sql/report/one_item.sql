{# The queries on one item. `single` is its row of `single_item`. #}

{# Yields the row of an item, as it is stored, in a segment: (id, segment, the `by` keys, item, label, support_count,
   n). #}
{% macro single_item(run, segment, item) -%}
select id, segment, {{ sqlassoc.stored_segment(run.options) }}{{ sqlassoc.only("items") }} as item,
    {{ sqlassoc.shown_item(run) }} as label, support_count, n
from {{ run.tables.itemset_data }}
where segment = {{ segment }} and items = {{ sqlassoc.items_literal([item], run.item.name) }}
{%- endmacro %}

{% macro neighbours_of_item(db, run, single) -%}
select * from {{ sqlassoc.relation(db, run.options.name ~ "_neighbours") }}
where {{ sqlassoc.has_value("item", single.item) }} {{ sqlassoc.and_in_segment(run, single) }}
order by {{ sqlassoc.identifier("rank") }} asc
{%- endmacro %}

{% macro substitutes_of_item(links, run, single, most) -%}
select * from {{ links.view }}
where ({{ sqlassoc.has_value("item_a", single.item) }} or {{ sqlassoc.has_value("item_b", single.item) }})
    and verdict = 'substitute' {{ sqlassoc.and_in_segment(run, single) }}
order by adjusted_phi asc, f11 asc
limit {{ most }}
{%- endmacro %}

{# Yields the best rules of three items or more that have the item, each set of items once: (`rule_columns`,
   confidence, lift, phi). Only productive ones count, as the others are a shorter rule with an idle item added.
   That test is slow, so only the best `n_tested` take it. #}
{% macro longer_rules_of_item(run, single, most, n_tested=3000) -%}
{%- set item = sqlassoc.items_literal([single.item], run.item.name) -%}
{%- set condition = "where a.segment = " ~ single.segment ~ " and a.length + c.length > 2 and ("
    ~ sqlassoc.dialect("holds_all", "a.items", item) ~ " or " ~ sqlassoc.dialect("holds_all", "c.items", item) ~ ")" -%}
{%- set ids = ["itemset_id", "antecedent_id", "consequent_id"] -%}
{%- set rules = sqlassoc.with_measures(sqlassoc.rule_tables(run, ids, condition), ids, ["support_count", "phi"]) -%}
{%- set best = "(select * from (" ~ rules ~ ") as rules order by phi desc nulls last, itemset_id asc, antecedent_id asc"
    ~ " limit " ~ n_tested ~ ")" -%}
{%- set part = dict(run, tables=dict(run.tables, rule_data=best)) -%}
{%- set productivity = sqlassoc.productivity_flag(part) -%}
{%- set tables = sqlassoc.rule_tables(part, ["a.segment", "r.itemset_id"] + sqlassoc.side_labels(run),
    productivity.join ~ "\nwhere " ~ productivity.sql) -%}
{%- set order = "phi desc nulls last, f11 desc, confidence desc, antecedent asc" -%}
{%- set columns = sqlassoc.rule_columns(run) -%}
select {{ columns | join(", ") }}, confidence, lift, phi
from (
    select *, row_number() over (partition by itemset_id order by {{ order }}) as place
    from ({{ sqlassoc.with_measures(tables, columns + ["itemset_id"], ["confidence", "lift", "phi"]) }}) as productive
) as ranked
where place = 1
order by {{ order }}
limit {{ most }}
{%- endmacro %}
