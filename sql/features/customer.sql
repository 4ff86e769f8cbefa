{# customer: who bought each basket. Thirty baskets of one household are not thirty pieces of evidence, so each
   itemset gets a row of customer_data: (id, n_customers, top_customer_share, repeats). With x baskets of the itemset
   for each customer, repeats is Σx² / Σx: how many baskets count as one. No customer's id is stored. #}

{% macro customer__check(job, checked) %}
    {% if not job.options.customer %}
        {% do sqlassoc.fail("option", "min_customers needs customer, the column that says who bought each basket.") %}
    {% endif %}
    {% do sqlassoc.checked_type(job, "customer", job.options.customer, "customer") %}
    {% do return(checked) %}
{% endmacro %}

{# Remembers the coded baskets with their customers as `lists`, and the rows of customer_data as `counts`. #}
{% macro customer__counted(job, search) %}
    {% set db, baskets, levels = job.db, search.baskets, search.levels | map(attribute="table") | list %}
    {% set n_pairs = sqlassoc.pairs_of_all_baskets(db, search) if job.options.negative else 0 %}
    {% do sqlassoc.check_customers_fit(job, sqlassoc.together(levels), baskets.n_rows, n_pairs) %}
    {% set lists = sqlassoc.code_by_customer(db, baskets.counted_rows, baskets.row_keys, search.coded_items) %}
    {% set breakdown = sqlassoc.by_customer(sqlassoc.shares_for(db, baskets.n_rows)) %}
    {% set counts = sqlassoc.count_given(db, lists, levels, search.next_id, breakdown, search.n_codes) %}
    {% set search = sqlassoc.remembering(search, "customer", {"lists": lists, "counts": counts.table}) %}
    {% if not job.options.min_customers %}{% do return(search) %}{% endif %}

    {# An itemset has no more customers than any of its subsets, so what is kept still holds all its own subsets. #}
    {% set kept = [] %}
    {% for level, buyers in zip(levels, counts.parts) %}
        {% set query = sqlassoc.itemsets_of_enough_customers(level, buyers, job.options.min_customers) %}
        {% set table = sqlassoc.work_table(db, "keep what enough customers bought", query) %}
        {% set size = sqlassoc.row_count(db, table) %}
        {% if size or loop.first %}{% do kept.append(sqlassoc.new_level([table], size)) %}{% endif %}
    {% endfor %}
    {% do return(dict(search, levels=kept)) %}
{% endmacro %}

{% macro customer__store(job, results, search) %}
    {% set found = search.memo.customer %}
    {% set tables = dict(results.tables, customer_data=sqlassoc.all_of(found.counts ~ " as counts")) %}
    {% if job.options.negative %}
        {% do tables.update(pair_data=sqlassoc.pairs_with_buyers(found.lists, search.levels[0].table)) %}
    {% endif %}
    {% do return(dict(results, tables=tables)) %}
{% endmacro %}

{# Returns the query of an evaluation's customer_data. `rows` have their stratum as `segment`. #}
{% macro evaluated_customers(job, rows, tree) %}
    {% if job.db.may_count %}
        {% do sqlassoc.check_customers_fit(job, tree.itemsets, sqlassoc.row_count(job.db, rows), 0) %}
    {% endif %}
    {% set keys, levels = job.input.basket_keys + ["segment"], sqlassoc.levels_of_tree(tree) %}
    {% set lists = sqlassoc.code_by_customer(job.db, rows, keys, sqlassoc.stored_items(tree.itemsets)) %}
    {% set counts = sqlassoc.count_given(job.db, lists, levels, tree.size, sqlassoc.by_customer(1)) %}
    {% do return(sqlassoc.all_of(counts.table ~ " as counts")) %}
{% endmacro %}

{% macro by_customer(n_shares) %}
    {% do return(sqlassoc.breakdown_by(["customer"], merges=false, reduced=sqlassoc.buyers_of_itemsets,
        n_shares=n_shares)) %}
{% endmacro %}

{# Each basket that holds an itemset is a match. With `negative` there are `n_pairs` too, which cost only about as
   much again as level 2 did, and so count for less. A match is costly, as it is counted for its customer in a table
   too large for any cache. #}
{% macro check_customers_fit(job, itemsets, n_rows, n_pairs, times_as_costly=20) %}
    {% set query = "select count(*) as n, coalesce(sum(support_count), 0) as n_matches from " ~ itemsets
        ~ " as itemsets" %}
    {% set found = sqlassoc.fetch_row(job.db, "size up the matches", query) %}
    {% set n_matches = found.n_matches + n_pairs // times_as_costly %}
    {% set limit = sqlassoc.limit_on_matches(job, n_rows, found.n, times_as_costly) %}
    {% if n_matches > limit %}
        {% set remedy = "Mine with a lower max_length or a higher threshold, set max_basket_size" %}
        {% do sqlassoc.refuse_matches({"name": "customer", "remedy": remedy}, n_matches, limit) %}
    {% endif %}
{% endmacro %}

{% macro pairs_of_all_baskets(db, search) %}
    {% set query = sqlassoc.list_totals(search.coded_baskets.table, search.thresholds.min_count, none) %}
    {% do return(sqlassoc.fetch_row(db, "size up the matches", query).pair_weight) %}
{% endmacro %}

{# Returns a table of first lists, each with a number for its `customer`, or NULL. A basket whose rows name several
   customers is the least one's. #}
{% macro code_by_customer(db, rows, keys, items) %}
    {% set owner = {"owner_id": sqlassoc.dialect("least_value", "customer")} %}
    {% set baskets = sqlassoc.with_customer_numbers(sqlassoc.gathered_baskets(rows, keys, items, aggregates=owner)) %}
    {% set lists = sqlassoc.weighted_lists(baskets, ["customer"], "bigint", merges=false) %}
    {% do return(sqlassoc.work_table(db, "code baskets by customer", lists)) %}
{% endmacro %}

{% macro with_customer_numbers(baskets) -%}
select case when owner_id is not null then cast(dense_rank() over (order by owner_id) as integer) end as customer, list
from ({{ baskets }}) as owned
{%- endmacro %}

{# Yields rows of customer_data, from a query of (customer, id, support_count). #}
{% macro buyers_of_itemsets(counts) -%}
select id, {{ sqlassoc.buyer_aggregates() }} from ({{ counts }}) as counts group by id
{%- endmacro %}

{# Yields the rows of `stored_pairs`, with the columns of customer_data after them. #}
{% macro pairs_with_buyers(lists, singles) -%}
{%- set frequent = " in (select id from " ~ singles ~ " as items)" -%}
select a, b, cast(sum(support_count) as bigint) as support_count, {{ sqlassoc.buyer_aggregates() }}
from (
    select customer, a, b, {{ sqlassoc.dialect("total", "weight") }} as support_count
    from ({{ sqlassoc.list_pairs(lists, ["a" ~ frequent], ["customer"]) }}) as pairs
    group by customer, a, b
) as counts
where b{{ frequent }}
group by a, b
{%- endmacro %}

{# Aggregates each customer's support_count. Under the customer NULL, each basket is a customer of its own. #}
{% macro buyer_aggregates() -%}
{%- set count = sqlassoc.dialect("double", "support_count") -%}
{%- set each = "case when customer is null then 1 else " ~ count ~ " end" -%}
cast(sum(case when customer is null then {{ count }} else 1 end) as bigint) as n_customers,
    max({{ each }}) / sum({{ count }}) as top_customer_share,
    sum({{ count }} * {{ each }}) / sum({{ count }}) as repeats
{%- endmacro %}

{% macro itemsets_of_enough_customers(level, buyers, least) -%}
select * from {{ level }} as itemsets
where id in (select id from {{ buyers }} as buyers where n_customers >= {{ least }})
{%- endmacro %}
