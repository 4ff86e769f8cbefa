{# Finding which stored itemsets each basket holds, for `value` and for recommending. Baskets with the same
   frequent items hold the same itemsets, so the first of them stands for all: that makes dense data cheap. #}

{# Fills `matched` with two relations: `stand_ins` (basket_id, stand_in), and `holders` (basket_id, id), which
   has the stand-ins only. `rows` have (basket_id, segment, item). `job` is as for `check_matches_fit`. #}
{% macro match_baskets(run, tree, rows, job, matched) -%}
{%- set lists = sqlassoc.materialize(run, "code baskets", sqlassoc.coded_baskets(rows, ["basket_id", "segment"],
    sqlassoc.stored_items(tree.itemsets), ["basket_id"], merges=false)) -%}
{%- set distinct = sqlassoc.materialize(run, "merge equal baskets", sqlassoc.distinct_lists(lists)) -%}
{%- if not run.get("is_compiling") %}{% do sqlassoc.check_matches_fit(run, tree, distinct, job) %}{% endif -%}
{%- do matched.update(holders=sqlassoc.count_in_lists(run, tree, distinct, ["basket_id"]),
    stand_ins=sqlassoc.materialize(run, "merge equal baskets", sqlassoc.stand_ins(lists, distinct))) -%}
{%- endmacro %}

{# Fails if a job would make too many matches. It has a `name` and a `remedy` for the message, the `n_rules` that
   it serves, and `costs`, a query of (id, n_matches, most_holders): the matches that an itemset makes in each
   basket that holds it, and how many baskets do, if that is known. #}
{% macro check_matches_fit(run, tree, lists, job) -%}
{%- set sizes = {} -%}
{%- do sqlassoc.fetch_row(run, "size up the matches", sqlassoc.most_matches(lists, job.costs), sizes) -%}
{%- set limit = run.options.get("max_matches") or sqlassoc.usual_matches(sizes.n_rows, job.n_rules) | int -%}
{%- if sizes.n_matches > limit -%}
    {%- set counts = sqlassoc.count_in_lists(run, tree, lists, []) -%}
    {%- do sqlassoc.fetch_row(run, "count the matches", sqlassoc.exact_matches(counts, job.costs), sizes) -%}
    {%- if sizes.n_matches > limit -%}
        {%- do sqlassoc.fail("limit", job.name ~ " would make " ~ sqlassoc.number(sizes.n_matches | int)
            ~ " matches between baskets and itemsets, over the limit of " ~ sqlassoc.number(limit)
            ~ " (max_matches), so nothing was stored. " ~ job.remedy ~ ", or raise max_matches.") -%}
    {%- endif -%}
    {%- do sqlassoc.discard(run, [counts]) -%}
{%- endif -%}
{%- endmacro %}

{# Yields some seconds' worth of matches, and on top what costs about as much as mining the rows and rules did. #}
{% macro usual_matches(n_rows, n_rules) -%}
{{ sqlassoc.dialect("quick_matches") | int + 10 * n_rows + 50 * n_rules }}
{%- endmacro %}

{# Yields how many matches the engine makes in about ten seconds on two cores. #}
{% macro standard__quick_matches() %}300000000{% endmacro %}

{# Yields each different list once, under its first basket: (basket_id, prefix, list, weight, n_baskets). #}
{% macro distinct_lists(lists) -%}
select min(basket_id) as basket_id, -1 as prefix, list, cast(1 as bigint) as weight, count(*) as n_baskets
from {{ lists }} as lists
group by list
{%- endmacro %}

{% macro stand_ins(lists, distinct) -%}
select lists.basket_id, firsts.basket_id as stand_in
from {{ lists }} as lists
join {{ distinct }} as firsts on firsts.list = lists.list
{%- endmacro %}

{# Yields one row: (n_rows, n_matches), the rows of frequent items and an upper bound on the matches. #}
{% macro most_matches(lists, costs) -%}
select cast(coalesce(max(n_rows), 0) as bigint) as n_rows,
    coalesce(sum({{ sqlassoc.dialect("double", "n_matches") }} * least(most_holders, n_lists)), 0) as n_matches
from ({{ costs }}) as costs
cross join (
    select count(*) as n_lists, sum(n_baskets * {{ sqlassoc.dialect("length", "list") }}) as n_rows
    from {{ lists }} as lists
) as sizes
{%- endmacro %}

{% macro exact_matches(counts, costs) -%}
select coalesce(sum({{ sqlassoc.dialect("double", "n_matches") }} * support_count), 0) as n_matches
from {{ counts }} as counts
join ({{ costs }}) as costs on costs.id = counts.id
{%- endmacro %}
