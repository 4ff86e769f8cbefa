{# The queries behind the sentences on where and when a rule differs, and on what is bought next. #}

{# Yields the rows of one of a run's views for a rule, which has its sides as stored and its `by` keys. #}
{% macro rows_of_rule(db, run, suffix, rule, in_own_segment) -%}
select * from {{ sqlassoc.relation(db, run.options.name ~ "_" ~ suffix) }}
where {{ sqlassoc.is_rule(run, "antecedent", rule.antecedent, "consequent", rule.consequent) }}
{{- sqlassoc.and_in_segment(run, rule) if in_own_segment }}
{%- endmacro %}

{# Yields the surest rules of two items that meet a condition in a view with p_equal. Such a test is the same both ways
   round, so a pair may be there twice. #}
{% macro surest_pairs(db, run, suffix, condition, most) -%}
select * from {{ sqlassoc.relation(db, run.options.name ~ "_" ~ suffix) }}
where {{ sqlassoc.dialect("length", "antecedent") }} = 1 and {{ sqlassoc.dialect("length", "consequent") }} = 1
    and {{ condition }}
order by p_equal asc, {{ sqlassoc.in_item_order(run.item, "antecedent") }}
limit {{ most }}
{%- endmacro %}

{% macro differing_pairs(db, run, most) -%}
{{ sqlassoc.surest_pairs(db, run, "differences", "differs", most) }}
{%- endmacro %}

{% macro changing_pairs(db, run, most) -%}
{{ sqlassoc.surest_pairs(db, run, "trends", "trend <> 'steady'", most) }}
{%- endmacro %}

{# Yields the strongest next purchases that are productive, other than buying the same again: (`rule_columns`,
   n_customers, median_days, lift, phi, cosine). #}
{% macro sure_next_purchases(run, most) -%}
{%- set productivity = sqlassoc.productivity_flag(run) -%}
{%- set condition = productivity.sql ~ " and not " ~ sqlassoc.dialect("holds_all", "a.items", "c.items") -%}
{%- set waits = ["n_customers", "median_days"] -%}
{%- set tables = sqlassoc.rule_tables(run, ["a.segment"] + sqlassoc.side_labels(run) + waits,
    productivity.join ~ "\nwhere " ~ condition) -%}
select * from ({{ sqlassoc.with_measures(tables, sqlassoc.rule_columns(run) + waits, ["lift", "phi", "cosine"]) }})
    as rules
order by phi desc, f11 desc
limit {{ most }}
{%- endmacro %}
