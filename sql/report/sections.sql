{# The queries of a report's charts and of the sections that only some runs have. #}

{# Yields the named measures of the rules that meet a condition, after their `rule_columns`. #}
{% macro described_rules(run, condition, names) -%}
{%- set tables = sqlassoc.rule_tables(run, ["a.segment"] + sqlassoc.side_labels(run), "where " ~ condition) -%}
{{ sqlassoc.with_measures(tables, sqlassoc.rule_columns(run), names) }}
{%- endmacro %}

{# Yields the commonest items of a segment, commonest first: (id, labels). #}
{% macro commonest_items(run, segment, most) -%}
select id, {{ sqlassoc.shown_items(run) }} as labels from {{ run.tables.itemset_data }}
where length = 1 and segment = {{ segment }}
order by support_count desc, {{ sqlassoc.in_item_order(run.item, "items") }}
limit {{ most }}
{%- endmacro %}

{# Yields the pairs of some items whose count the run has, in both orders: (x_id, y_id, support_count, lift, phi).
   Without `negative`, those are the frequent pairs. #}
{% macro pairs_among(run, ids) -%}
{%- set frequent_pairs -%}
(select greatest(parent, code) as a, least(parent, code) as b, support_count
from {{ run.tables.itemset_data }} where length = 2)
{%- endset -%}
{%- set counted = run if run.options.negative else dict(run, tables=dict(run.tables, pair_data=frequent_pairs)) -%}
{%- set ids = "(" ~ (ids | join(", ") or "null") ~ ")" -%}
{%- set are_among = "x.id <> y.id and x.id in " ~ ids ~ " and y.id in " ~ ids -%}
{%- set tables = sqlassoc.pair_tables(counted, "x.id as x_id, y.id as y_id, p.a as found", are_among) -%}
select * from ({{ sqlassoc.with_measures(tables, ["x_id", "y_id", "found"], ["support_count", "lift", "phi"]) }})
    as pairs
{{ "where found is not null" if not run.options.negative }}
{%- endmacro %}

{# Yields the pairs that avoid each other most, as far as chance over all pairs does not explain it:
   (`rule_columns`, lift, phi, cosine). #}
{% macro substitutes(run, segments, most) -%}
{%- set columns = sqlassoc.rule_columns(run) -%}
{%- set sides = ["x.items as antecedent", "y.items as consequent"] + sqlassoc.side_labels(run, "x", "y") -%}
{%- set are_shown = "x.id < y.id and " ~ sqlassoc.in_segments("x.segment", segments) -%}
{%- set pairs = sqlassoc.with_measures(sqlassoc.pair_tables(run, sides | join(", "), are_shown), columns, ["phi"]) -%}
{%- set lowest = "(select * from (" ~ pairs ~ ") as pairs where phi < 0 order by phi asc limit " ~ most ~ ")" -%}
{%- set n_items = sqlassoc.dialect("double",
    "(select count(*) from " ~ run.tables.itemset_data ~ " where length = 1)") -%}
select * from ({{ sqlassoc.with_measures(lowest, columns, ["lift", "phi", "cosine", "fisher_p_negative"]) }}) as tested
where fisher_p_negative * {{ n_items }} * ({{ n_items }} - 1) / 2 <= {{ sqlassoc.error_rate() }}
order by phi asc, f11 asc
{%- endmacro %}

{# Yields some rules, each a pair of sides, in all of some segments that have them. #}
{% macro rules_across_segments(run, segments, rules) -%}
{%- set conditions = [] -%}
{%- for antecedent, consequent in rules -%}
    {%- do conditions.append(sqlassoc.is_rule(run, "a.items", antecedent, "c.items", consequent)) -%}
{%- endfor -%}
{%- set is_wanted = sqlassoc.in_segments("a.segment", segments) ~ " and (" ~ (conditions | join(" or ") or "false")
    ~ ")" -%}
{{ sqlassoc.described_rules(run, is_wanted, ["lift", "phi"]) }}
{%- endmacro %}

{# Yields an evaluation's short rules that had the highest phi when they were mined:
   (the `by` columns, antecedent_labels, consequent_labels, lift_before, phi_before, lift, phi, support_count). #}
{% macro holdout_rules(holdout, longest, most) -%}
{%- set before = ["f11_before", "f10_before", "f01_before", "f00_before"] -%}
{%- set tables = sqlassoc.rule_tables(holdout, sqlassoc.side_labels(holdout) + [
    sqlassoc.measure("lift", *before) ~ " as lift_before", sqlassoc.measure("phi", *before) ~ " as phi_before",
    "r.itemset_id", "r.antecedent_id",
], "where a.length + c.length <= " ~ longest) -%}
{%- set columns = sqlassoc.segment_keys(holdout.options)
    + ["antecedent_labels", "consequent_labels", "lift_before", "phi_before", "itemset_id", "antecedent_id"] -%}
select * from ({{ sqlassoc.with_measures(tables, columns, ["lift", "phi", "support_count"]) }}) as changes
where phi_before > 0
order by phi_before desc, itemset_id asc, antecedent_id asc
limit {{ most }}
{%- endmacro %}

{# Yields how some measures agree at one threshold: (measure_a, measure_b, n_rules, spearman). #}
{% macro agreement_at(run, names, min_count) -%}
select measure_a, measure_b, n_rules, spearman
from ({{ sqlassoc.agreement_view(run, names) }}) as agreement
where min_count = {{ min_count }}
{%- endmacro %}
