{# Allowing for the number of tests. The support threshold keeps the rules that look best by chance, so the
   tests are all the rules that the search could have found, stored or not. Each length is a family with an
   equal share of the error rate, so that pairs do not pay for the far more numerous long rules (Webb 2008). #}

{% macro significance_view(run) -%}
{%- set joins -%}
{{ sqlassoc.productivity_joins(run) }}
left join {{ sqlassoc.stored(run, "test_data") }} as tests on tests.length = a.length + c.length
{%- endset -%}
{%- set tests = ["family", "n_tests", "n_families"] -%}
{%- set tables = sqlassoc.rule_tables(run, [sqlassoc.productivity()] + tests, joins) -%}
{%- set columns = run.by_keys + ["antecedent", "consequent", "is_productive"] + tests -%}
select {{ sqlassoc.segment_columns(run) }}antecedent, consequent, fisher_p,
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

{# Yields one row per length of rule in a mined run: (length, family, n_tests, n_families). #}
{% macro searched_tests(run) -%}
{%- set lengths = range(2, [run.levels | length, 2] | max + 1) -%}
{%- for length in lengths %}
select {{ length }} as length, {{ length }} as family,
    {{ sqlassoc.huge_count(sqlassoc.rules_searched(run, length) | int) }} as n_tests,
    {{ lengths | length }} as n_families
{{ "union all" if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# Yields how many rules of one length a run could have found, or a few more. Of all rules, a given item is
   on the right of n_right in n_items, and then another is on the left of n_left in n_items - 1. #}
{% macro rules_searched(run, length) -%}
{%- set n_items, counts = [run.n_items, length] | max, [] -%}
{%- set n_named_left = (run.options.antecedent or []) | length -%}
{%- set n_named_right = (run.options.consequent or []) | length -%}
{%- for n_right in range(1, [length - 1, run.options.max_consequent or length] | min + 1) -%}
    {%- set n_rules = sqlassoc.choose(n_items, length) | int * sqlassoc.choose(length, n_right) | int -%}
    {%- set with_left = n_rules * (length - n_right) * n_named_left // n_items if n_named_left else n_rules -%}
    {%- set with_right = n_rules * n_right * n_named_right // n_items if n_named_right else n_rules -%}
    {%- set with_both = with_left * n_right * n_named_right // (n_items - 1) if n_named_left and n_named_right
        else n_rules -%}
    {%- do counts.append([n_rules, with_left, with_right, with_both] | min) -%}
{%- endfor -%}
{{ run.n_segments * counts | sum }}
{%- endmacro %}

{# The same rows for an evaluation, whose rules are one family. On other baskets they are the only tests. If
   no itemset is rarer than it was, the baskets may be those that it was mined from, so the search counts again. #}
{% macro evaluated_tests(run, counts, rules) -%}
select lengths.length, 0 as family,
    case when n_rarer > 0 then {{ sqlassoc.dialect("double", "n_rules") }} else n_searched end as n_tests,
    1 as n_families
from (select distinct length from {{ run.base.tree.itemsets }} as itemsets) as lengths
cross join (select count(*) as n_rules from {{ rules }} as rules) as evaluated
cross join (select max(n_possible_rules * n_copies) as n_searched from {{ run.strata }} as strata) as searched
cross join (
    select count(*) as n_rarer
    from {{ run.base.tree.itemsets }} as base
    left join (select id, sum(support_count) as n_now from {{ counts }} as counts group by id) as now_counted
        on now_counted.id = base.id
    where coalesce(n_now, 0) < base.support_count
) as compared
{%- endmacro %}

{# A count of possible rules as a double, with room left to multiply it. #}
{% macro huge_count(count) -%}
{{ sqlassoc.dialect("double", "'" ~ [[count, 1] | max, 10 ** 300] | min ~ "'") }}
{%- endmacro %}
