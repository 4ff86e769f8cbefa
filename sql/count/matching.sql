{# Finding which stored itemsets each basket holds, for `value` and for recommending. Baskets with the same
   frequent items hold the same itemsets, so the first of them stands for all: that makes dense data cheap. #}

{# Returns two relations: `stand_ins` (basket_id, stand_in), and `holders` (basket_id, id), which has the stand-ins
   only. `rows` have (basket_id, segment, item). `purpose` is as for `check_matches_fit`. #}
{% macro match_baskets(job, tree, rows, purpose) %}
    {% set db, items = job.db, sqlassoc.stored_items(tree.itemsets) %}
    {% set coded = sqlassoc.gathered_baskets(rows, ["basket_id", "segment"], items, ["basket_id"]) %}
    {% set lists = sqlassoc.work_table(db, "code baskets", coded) %}
    {% set distinct = sqlassoc.work_table(db, "merge equal baskets", sqlassoc.distinct_lists(lists)) %}
    {% if db.may_count %}{% do sqlassoc.check_matches_fit(job, tree, distinct, purpose) %}{% endif %}
    {% set by_basket = sqlassoc.breakdown_by(["basket_id"], per_basket=true) %}
    {% set holders = sqlassoc.count_in_lists(db, tree, distinct, by_basket) %}
    {% set stand_ins = sqlassoc.work_table(db, "merge equal baskets", sqlassoc.stand_ins(lists, distinct)) %}
    {% do return({"holders": holders.table, "stand_ins": stand_ins}) %}
{% endmacro %}

{# Fails if there would be too many matches. The purpose has a `name` and a `remedy` for the message, the `n_rules`
   that it serves, and `costs`, a query of (id, n_matches, most_holders): the matches that an itemset makes in each
   basket that holds it, and how many baskets do, if that is known. #}
{% macro check_matches_fit(job, tree, lists, purpose) %}
    {% set bound = sqlassoc.fetch_row(job.db, "size up the matches", sqlassoc.most_matches(lists, purpose.costs)) %}
    {% set limit = sqlassoc.limit_on_matches(job, bound.n_rows, purpose.n_rules) %}
    {% if bound.n_matches <= limit %}{% do return(none) %}{% endif %}
    {% set counts = sqlassoc.count_in_lists(job.db, tree, lists, sqlassoc.breakdown_by([])) %}
    {% set exact = sqlassoc.fetch_row(job.db, "count the matches",
        sqlassoc.exact_matches(counts.table, purpose.costs)) %}
    {% if exact.n_matches > limit %}{% do sqlassoc.refuse_matches(purpose, exact.n_matches, limit) %}{% endif %}
    {% do sqlassoc.discard(job.db, counts.parts) %}
{% endmacro %}

{% macro refuse_matches(purpose, n_matches, limit) %}
    {% do sqlassoc.fail("limit", purpose.name ~ " would make " ~ sqlassoc.number(n_matches | int)
        ~ " matches between baskets and itemsets, over the limit of " ~ sqlassoc.number(limit)
        ~ " (max_matches), so nothing was stored. " ~ purpose.remedy ~ ", or raise max_matches.") %}
{% endmacro %}

{# Unless the user set it, it is some seconds' worth, and on top what costs about as much as mining did. #}
{% macro limit_on_matches(job, n_rows, n_rules, times_as_costly=1) %}
    {% set matches_a_row, matches_a_rule = 10, 50 %}
    {% set quick = sqlassoc.dialect("quick_matches") // times_as_costly %}
    {% set usual = quick + matches_a_row * n_rows + matches_a_rule * n_rules %}
    {% do return(job.options.max_matches or usual) %}
{% endmacro %}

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
