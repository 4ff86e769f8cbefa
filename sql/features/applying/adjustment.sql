{# Mantel and Haenszel's adjustment, from each rule's table in each stratum:
   (antecedent_id, consequent_id, f11, f10, f01, f00), with the base run's ids. #}

{% macro tables_by_stratum(strata, rules, itemsets) -%}
{%- set n_copies = "(select max(n_copies) from " ~ strata ~ " as strata)" -%}
select {% for id in ["antecedent_id", "consequent_id"] -%}
    cast(floor({{ sqlassoc.dialect("double", id) }} / {{ n_copies }}) as integer) as {{ id }}, {% endfor %}
    f11, f10, f01, f00
from {{ sqlassoc.tables_of(rules, itemsets, ["r.antecedent_id", "r.consequent_id"]) }} as tables
{%- endmacro %}

{# Yields one row per rule of the base run, from a query of `sums_over_strata`.
   mh_p is the Cochran–Mantel–Haenszel test, uncorrected. #}
{% macro adjusted_rules(run, sums) -%}
{%- set formulas = dict(sqlassoc.formulas_of(["odds_ratio"]), mh_odds_ratio=sqlassoc.divide("agreeing", "opposing"),
    mh_p=sqlassoc.erfc("spread"), is_reversed="sign(d) * sign(excess) < 0", **sqlassoc.rule_names()) -%}
{%- set tables -%}
(select {{ sqlassoc.stored_segment(run.options) }}antecedent, consequent, rule_text, rule_id,
    agreeing, opposing, excess, abs(excess) / nullif(sqrt(2 * variance), 0) as spread
    {%- for cell in ["f11", "f10", "f01", "f00"] %}, cast(coalesce(sums.{{ cell }}, 0) as bigint) as {{ cell }}
    {%- endfor %}
from {{ sqlassoc.named_rule_tables(run, ["r.antecedent_id", "r.consequent_id"]) }} as rules
left join ({{ sums }}) as sums
    on sums.antecedent_id = rules.antecedent_id and sums.consequent_id = rules.consequent_id
{{ sqlassoc.dialect("fence") }})
{%- endset -%}
{%- set passed = ["agreeing", "opposing", "excess", "spread", "rule_text", "rule_id"] -%}
{{ sqlassoc.scored(tables, sqlassoc.rule_key(run), formulas, passed) }}
{%- endmacro %}

{# Yields one row per rule, with its cells and Mantel and Haenszel's terms summed over the strata. #}
{% macro sums_over_strata(tables) -%}
{%- set cells = ["f11", "f10", "f01", "f00"] -%}
{%- set terms = sqlassoc.adjustment_terms() -%}
{%- set computed_once = "(" ~ tables ~ "\n" ~ sqlassoc.dialect("fence") ~ ")" -%}
select antecedent_id, consequent_id
    {%- for term in cells + terms | list %}, sum({{ sqlassoc.dialect("double", term) }}) as {{ term }}{% endfor %}
from ({{ sqlassoc.scored(computed_once, ["antecedent_id", "consequent_id"] + cells, terms) }}) as strata
group by antecedent_id, consequent_id
{%- endmacro %}

{% macro adjustment_terms() %}
    {% do return({
        "agreeing": "f11 * f00 / greatest(n, 1)",
        "opposing": "f10 * f01 / greatest(n, 1)",
        "excess": "d / greatest(n, 1)",
        "variance": "(r1 * r0) * (c1 * c0) / greatest(n * n * (n - 1), 1)",
    }) %}
{% endmacro %}
