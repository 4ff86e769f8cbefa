{# Allowing for the number of tests. The support threshold keeps the rules that look best by chance, so the
   tests are all the rules that the search could have found, stored or not. Each length is a family with an
   equal share of the error rate, so that pairs do not pay for the far more numerous long rules (Webb 2008). #}

{% macro significance_view(run) -%}
{%- set productivity = sqlassoc.productivity_flag(run) -%}
{%- set joins -%}
{{ productivity.join }}
left join ({{ sqlassoc.ranked_p_values(run) }}) as ranked
    on ranked.antecedent_id = r.antecedent_id and ranked.consequent_id = r.consequent_id
{%- endset -%}
{%- set more = {"is_productive": productivity.sql, "p_holm": "p_holm", "p_bh": "p_bh"} -%}
select {{ sqlassoc.shown_segment(run.options) }}antecedent, consequent, fisher_p,
    least(p * n_tests * n_families, 1) as p_bonferroni, p_holm, p_bh, is_productive,
    rule_text as {{ sqlassoc.identifier("rule") }}, rule_id
from ({{ sqlassoc.tested_rules(run, more, joins) }}) as tested
{%- endmacro %}

{# Yields one row per rule: (antecedent_id, consequent_id, p_holm, p_bh). These rank the whole run, so they are grouped
   by their key and left joined, as in lattice.sql. #}
{% macro ranked_p_values(run) -%}
{%- set ids = {"antecedent_id": "r.antecedent_id", "consequent_id": "r.consequent_id"} -%}
{%- set tested = sqlassoc.tested_rules(run, ids, sqlassoc.buyers_join(run, "r.itemset_id")) -%}
select antecedent_id, consequent_id, max(p_holm) as p_holm, max(p_bh) as p_bh
from (
    select antecedent_id, consequent_id,
        least(max(p * (n_tests - place + 1)) over (partition by family order by place asc) * n_families, 1) as p_holm,
        least(min(p * (n_tests / place)) over (partition by family order by place desc) * n_families, 1) as p_bh
    from (
        select *, row_number() over (partition by family order by p asc) as place
        from (select {{ ids | join(", ") }}, p, family, n_tests, n_families from ({{ tested }}) as tested
            {{ sqlassoc.dialect("fence") }}) as tested
    ) as ranked
) as adjusted
group by antecedent_id, consequent_id
{%- endmacro %}

{# Yields each rule with its row of test_data, `more` columns by name, fisher_p, and p, which allows for repeat buyers.
   The `joins` must include the `buyers_join`. #}
{% macro tested_rules(run, more, joins) -%}
{%- set tests = ["family", "n_tests", "n_families"] -%}
{%- set read = tests + [sqlassoc.buyer_columns(run.options, "buyers")] -%}
{%- for name, sql in more.items() %}{% do read.append(sql ~ " as " ~ name) %}{% endfor -%}
{%- set tests_join = "\nleft join " ~ run.tables.test_data ~ " as tests on tests.length = a.length + c.length" -%}
{%- set tables = sqlassoc.named_rule_tables(run, read, joins ~ tests_join) -%}
{%- set names = ["antecedent", "consequent", "rule_text", "rule_id"] -%}
{%- set columns = sqlassoc.segment_keys(run.options) + names + more | list + tests -%}
{%- set plain = sqlassoc.with_measures(tables, columns + ["repeats", "f11", "f10", "f01", "f00"], ["fisher_p"]) -%}
{%- if run.options.customer -%}
    {%- set discounted = sqlassoc.discounted_tables("(" ~ plain ~ ")", columns + ["fisher_p"]) -%}
    {{ sqlassoc.scored(discounted, columns + ["fisher_p"], {"p": sqlassoc.formula_of_one_table("fisher_p")}) }}
{%- else -%}
    select *, fisher_p as p from ({{ plain }}) as plain
{%- endif -%}
{%- endmacro %}

{# Returns the flag is_productive, as in lattice.sql. Its joins include the `buyers_join`. #}
{% macro productivity_flag(run) %}
    {% set gain = sqlassoc.gain_flag(run, sqlassoc.error_rate() ~ " / totals.n_possible_rules") %}
    {% set totals_join = "left join " ~ run.tables.total_data ~ " as totals on totals.segment = a.segment" %}
    {% do return(dict(gain, join=[totals_join, sqlassoc.buyers_join(run, "r.itemset_id"), gain.join] | join("\n"))) %}
{% endmacro %}

{# The chance of any false finding that a run's verdicts allow. #}
{% macro error_rate() %}{% do return(0.05) %}{% endmacro %}
