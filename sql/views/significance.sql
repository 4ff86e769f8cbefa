{# Allowing for the number of tests. The support threshold keeps the rules that look best by chance, so the
   tests are all the rules that the search could have found, stored or not. Each length is a family with an
   equal share of the error rate, so that pairs do not pay for the far more numerous long rules (Webb 2008). #}

{% macro significance_view(run) -%}
{%- set joins -%}
{{ sqlassoc.productivity_joins(run) }}
left join {{ run.tables.test_data }} as tests on tests.length = a.length + c.length
{%- endset -%}
{%- set tests = ["family", "n_tests", "n_families"] -%}
{%- set tables = sqlassoc.rule_tables(run, [sqlassoc.productivity()] + tests, joins) -%}
{%- set columns = sqlassoc.segment_keys(run.options) + ["antecedent", "consequent", "is_productive"] + tests -%}
select {{ sqlassoc.shown_segment(run.options) }}antecedent, consequent, fisher_p,
    least(fisher_p * n_tests * n_families, 1) as p_bonferroni,
    least(max(fisher_p * (n_tests - place + 1)) over (partition by family order by place asc) * n_families, 1)
        as p_holm,
    least(min(fisher_p * (n_tests / place)) over (partition by family order by place desc) * n_families, 1)
        as p_bh,
    is_productive
from (
    select *, row_number() over (partition by family order by fisher_p asc) as place
    from ({{ sqlassoc.with_measures(tables, columns, ["fisher_p"]) }}) as tested
) as ranked
{%- endmacro %}

{# The joins that `productivity` reads. #}
{% macro productivity_joins(run) -%}
left join {{ run.tables.total_data }} as totals on totals.segment = a.segment
left join ({{ sqlassoc.weakest_gains(run) }}) as gains
    on gains.antecedent_id = r.antecedent_id and gains.consequent_id = r.consequent_id
{%- endmacro %}

{% macro productivity() -%}
gains.largest_p <= {{ sqlassoc.error_rate() }} / totals.n_possible_rules as is_productive
{%- endmacro %}

{# The chance of any false finding that a run's verdicts allow. #}
{% macro error_rate() %}{% do return(0.05) %}{% endmacro %}
