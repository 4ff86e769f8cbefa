{# Allowing for the number of tests. The support threshold keeps the rules that look best by chance, so the
   tests are all the rules that the search could have found, stored or not. Each length is a family with an
   equal share of the error rate, so that pairs do not pay for the far more numerous long rules (Webb 2008). #}

{% macro significance_view(run) -%}
select {{ sqlassoc.shown_segment(run.options) }}antecedent, consequent, fisher_p,
    least(p * n_tests * n_families, 1) as p_bonferroni,
    least(max(p * (n_tests - place + 1)) over (partition by family order by place asc) * n_families, 1) as p_holm,
    least(min(p * (n_tests / place)) over (partition by family order by place desc) * n_families, 1) as p_bh,
    is_productive
from (
    select *, row_number() over (partition by family order by p asc) as place
    from ({{ sqlassoc.tested_rules(run) }}) as tested
) as ranked
{%- endmacro %}

{# Yields each rule with its row of test_data, is_productive, fisher_p, and p, which allows for repeat buyers. #}
{% macro tested_rules(run) -%}
{%- set joins -%}
{{ sqlassoc.productivity_joins(run) }}
{{ sqlassoc.buyers_join(run, "r.itemset_id") }}
left join {{ run.tables.test_data }} as tests on tests.length = a.length + c.length
{%- endset -%}
{%- set tests = ["family", "n_tests", "n_families"] -%}
{%- set more = [sqlassoc.productivity(), sqlassoc.buyer_columns(run.options, "buyers")] + tests -%}
{%- set columns = sqlassoc.segment_keys(run.options) + ["antecedent", "consequent", "is_productive"] + tests -%}
{%- set tables = sqlassoc.rule_tables(run, more, joins) -%}
{%- set plain = sqlassoc.with_measures(tables, columns + ["repeats", "f11", "f10", "f01", "f00"], ["fisher_p"]) -%}
{%- if run.options.customer -%}
    {%- set discounted = sqlassoc.discounted_tables("(" ~ plain ~ ")", columns + ["fisher_p"]) -%}
    {{ sqlassoc.scored(discounted, columns + ["fisher_p"], {"p": sqlassoc.formula_of_one_table("fisher_p")}) }}
{%- else -%}
    select *, fisher_p as p from ({{ plain }} {{ sqlassoc.dialect("fence") }}) as plain
{%- endif -%}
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
