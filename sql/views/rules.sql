{# Yields a relation of each rule's 2x2 table, by joining the itemsets to themselves along the rules.
   `columns` and `joins` add to it; they can read the rule `r` and its antecedent `a`. #}
{% macro rule_tables(run, columns=[], joins="") -%}
(select a.items as antecedent, c.items as consequent,
    r.support_count as f11,
    a.support_count - r.support_count as f10,
    c.support_count - r.support_count as f01,
    a.n - a.support_count - c.support_count + r.support_count as f00
    {%- for column in columns %},
    {{ column }}
    {%- endfor %}
from {{ sqlassoc.stored(run, "rule_data") }} as r
join {{ sqlassoc.stored(run, "itemset_data") }} as a on a.id = r.antecedent_id
join {{ sqlassoc.stored(run, "itemset_data") }} as c on c.id = r.consequent_id
{%- if run.options.max_consequent %} and c.length <= {{ run.options.max_consequent }}{% endif %}
{{ joins }})
{%- endmacro %}

{% macro contingency_view(run) -%}
select * from {{ sqlassoc.rule_tables(run, ["a.n"]) }} as tables
{%- endmacro %}

{% macro rules_view(run) -%}
{{ sqlassoc.with_measures(sqlassoc.rule_tables(run), ["antecedent", "consequent"], sqlassoc.rule_measures().split()) }}
{%- endmacro %}

{# Yields the measures of the rules view. #}
{% macro rule_measures() %}support_count support confidence lift phi cosine{% endmacro %}

{% macro one_measure_view(run, measure) -%}
{%- set formulas = {measure: none, "correlation": sqlassoc.correlation()} -%}
{%- do sqlassoc.find_formulas(formulas, [measure, "chi_squared"]) -%}
{{ sqlassoc.scored(sqlassoc.rule_tables(run), ["antecedent", "consequent", "f11", "f10", "f01", "f00"], formulas) }}
{%- endmacro %}

{% macro correlation() -%}
case when d > 0 then 'positive' when d < 0 then 'negative' else 'independent' end
{%- endmacro %}

{# Yields `columns` of each rule and `formulas`, which may compare it with shorter rules. #}
{% macro judged_rules(run, columns, formulas) -%}
{%- set joins -%}
left join ({{ sqlassoc.shorter_confidences(run) }}) as shorter
    on shorter.antecedent_id = r.antecedent_id and shorter.consequent_id = r.consequent_id
left join ({{ sqlassoc.generators(run) }}) as generators on generators.itemset = r.antecedent_id
{%- endset -%}
{{ sqlassoc.scored(sqlassoc.rule_tables(run, ["a.segment", "shorter_confidence", "is_generator"], joins),
    columns, formulas, ["shorter_confidence", "is_generator"]) }}
{%- endmacro %}

{# Adds to `formulas` every measure, then the run's own. #}
{% macro all_formulas(run, formulas) -%}
{%- call(m) sqlassoc.measures() %}{% do formulas.update({m.name: sqlassoc.formula(m)}) %}{% endcall -%}
{%- do formulas.update(is_redundant="shorter_confidence >= f11 / r1", has_equivalent="not is_generator") -%}
{%- for name, sql in (run.options.measures or {}).items() -%}
    {%- do formulas.update({name: sqlassoc.own_formula(sql)}) -%}
{%- endfor -%}
{%- endmacro %}

{# On lines of its own, in case it ends in a comment. #}
{% macro own_formula(sql) -%}
{{ sqlassoc.dialect("double", "(\n" ~ sql ~ "\n)") }}
{%- endmacro %}

{% macro measures_view(run) -%}
{%- set formulas = {} -%}
{%- do sqlassoc.all_formulas(run, formulas) -%}
{{ sqlassoc.judged_rules(run, ["antecedent", "consequent", "f11", "f10", "f01", "f00"], formulas) }}
{%- endmacro %}

{% macro significance_view(run) -%}
{%- set joins -%}
left join {{ sqlassoc.stored(run, "total_data") }} as totals on totals.segment = a.segment
left join ({{ sqlassoc.weakest_gains(run) }}) as gains
    on gains.antecedent_id = r.antecedent_id and gains.consequent_id = r.consequent_id
{%- endset -%}
{%- set tables = sqlassoc.rule_tables(run, ["gains.largest_p <= 0.05 / totals.n_possible_rules as is_productive"], joins) -%}
select antecedent, consequent, fisher_p,
    least(fisher_p * n_tests, 1) as p_bonferroni,
    least(max(fisher_p * (n_tests - place + 1)) over (order by place asc), 1) as p_holm,
    least(min(fisher_p * n_tests / place) over (order by place desc), 1) as p_bh,
    is_productive
from (
    select *, row_number() over (order by fisher_p asc) as place, count(*) over () as n_tests
    from ({{ sqlassoc.with_measures(tables, ["antecedent", "consequent", "is_productive"], ["fisher_p"]) }}) as tested
) as ranked
{%- endmacro %}
