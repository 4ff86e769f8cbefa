{# Each rule in each stratum, which is a segment or a period. A table of `counts` has (id, stratum, support_count) for
   the itemsets that a stratum holds, and for the empty itemset, whose id is negative. #}

{# Yields each rule in each stratum: (antecedent, consequent, rule_text, rule_id, the columns `kept`, stratum, the four
   cells). `rules` have those, their three ids and empty_id. Unless it is to give `all`, it leaves out the strata that
   lack a side. #}
{% macro cells_by_stratum(rules, kept, counts, all) -%}
{%- set f11, r1, c1 = "coalesce(wholes.support_count, 0)", "coalesce(lefts.support_count, 0)",
    "coalesce(rights.support_count, 0)" -%}
(select {% for column in sqlassoc.rule_identity() + kept %}rules.{{ column }}, {% endfor %}everyone.stratum,
    {{ f11 }} as f11, {{ r1 }} - {{ f11 }} as f10, {{ c1 }} - {{ f11 }} as f01,
    everyone.support_count - {{ r1 }} - {{ c1 }} + {{ f11 }} as f00
from {{ rules }} as rules
join {{ counts }} as everyone on everyone.id = empty_id
{%- for alias, id in {"lefts": "antecedent_id", "rights": "consequent_id", "wholes": "itemset_id"}.items() %}
{{ "left " if all or loop.last }}join {{ counts }} as {{ alias }}
    on {{ alias }}.id = {{ id }} and {{ alias }}.stratum = everyone.stratum
{%- endfor %})
{%- endmacro %}

{% macro rule_identity() %}{% do return(["antecedent", "consequent", "rule_text", "rule_id"]) %}{% endmacro %}

{# Yields a view of those cells, which begins with the columns `first`, as for `scored`. #}
{% macro measured_strata(cells, first) -%}
{%- set formulas = dict({"n": "whole_f11 + whole_f10 + whole_f01 + whole_f00"},
    **sqlassoc.formulas_of(["confidence", "lift"])) -%}
{%- do formulas.update(sqlassoc.rule_names()) -%}
{{ sqlassoc.scored(cells, first + ["f11", "f10", "f01", "f00"], formulas, ["rule_text", "rule_id"]) }}
{%- endmacro %}

{# Yields one row per rule, from a relation of `cells_by_stratum` that has `repeats`: (the `keys`, rule_text, rule_id,
   n_strata, pearson, sure_misfit, and the `aggregates` by name). The two statistics are discounted for repeat buyers,
   and the second holds for small counts too. An aggregate may read the `windows`, each a column's name with a function
   and an order. The keys are columns that a reader filters by, so the engine can apply the filter first. #}
{% macro compared_strata(cells, keys, windows, aggregates) -%}
{%- set above, below = sqlassoc.ratio_terms() -%}
{%- set misfit, of_rule = sqlassoc.misfit_terms(), "partition by " ~ keys | join(", ") -%}
{%- set ratio = sqlassoc.common_ratio("sum(" ~ above ~ ") over (" ~ of_rule ~ ")",
    "sum(" ~ below ~ ") over (" ~ of_rule ~ ")") -%}
select {{ keys | join(", ") }}, max(rule_text) as rule_text, max(rule_id) as rule_id, count(fitted) as n_strata,
    sum(pearson) / max(repeats) as pearson, least(sum(pearson), sum(deviance)) / max(repeats) as sure_misfit
    {%- for name, aggregate in aggregates.items() %},
    {{ aggregate }} as {{ name }}
    {%- endfor %}
from (
    select *{% for name, term in misfit.items() %}, {{ term }} as {{ name }}{% endfor %}
    from (
        select *, {{ sqlassoc.fitted_count() }} as fitted
        from (
            select *, {{ ratio }} as ratio
                {%- for name, (function, order) in windows.items() %},
                {{ function }} over ({{ of_rule }} order by {{ order }}) as {{ name }}
                {%- endfor %}
            from (select *, f11 * n / nullif(r1 * c1, 0) as lift from ({{ cells }}) as counted) as lifted
        ) as pooled
    ) as fitted_strata
) as strata
group by {{ keys | join(", ") }}
{%- endmacro %}

{# Yields those cells as the doubles that measures/homogeneity.sql reads, after some `columns`. #}
{% macro stratum_margins(cells, columns) -%}
{%- set terms = sqlassoc.basic_terms("f11", "f10", "f01", "f00") -%}
select {{ (sqlassoc.rule_identity() + columns) | join(", ") }}, stratum
    {%- for name in sqlassoc.stratum_terms("") %}, {{ terms[name] }} as {{ name }}{% endfor %}
from {{ cells }} as cells
{%- endmacro %}
