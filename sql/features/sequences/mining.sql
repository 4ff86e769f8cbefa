{# Next purchases, as a feature of mining. cases.sql makes baskets of the visits, whose items are keys. The keys for
   "next" are in focus, as a consequent is in focus.sql, and a list has only one of them. So Apriori finds the itemsets
   of some items bought now and one bought next, and each gives one rule. #}

{# Remembers the type of the times. #}
{% macro sequences__check(job, checked) %}
    {% do return(sqlassoc.remembering(checked, "sequences", sqlassoc.checked_time_type(job, "basket_2"))) %}
{% endmacro %}

{# Returns the cases in the place of the baskets, and remembers the tables `items`, `purchases`, `nexts` and `rows`. #}
{% macro sequences__read(job, baskets) %}
    {% set db, options, within = job.db, job.options, sqlassoc.parsed_duration(job.options.within) %}
    {% set items = sqlassoc.work_table(db, "key the items", sqlassoc.keyed_items(job, baskets.rows)) %}
    {% set visits = sqlassoc.numbered_visits(baskets.rows, within, job.memo.sequences) %}
    {% set visits = sqlassoc.work_table(db, "list the visits", visits) %}
    {% set purchases = sqlassoc.keyed_purchases(baskets.rows, visits, items) %}
    {% set purchases = sqlassoc.work_table(db, "list the purchases", purchases) %}

    {% set cases = sqlassoc.cases_by_span(visits, within) %}
    {% set followers = sqlassoc.followers_by_span(purchases, options, within) %}
    {% do sqlassoc.check_windows_fit(job, baskets, sqlassoc.meetings(cases, followers), cost=4) %}
    {% set nexts = sqlassoc.work_table(db, "find the next purchases", sqlassoc.next_purchases(cases, followers)) %}
    {% set rows = sqlassoc.work_table(db, "list the cases", sqlassoc.rows_of_cases(visits, purchases, nexts)) %}
    {% set sizes = sqlassoc.work_table(db, "count cases", sqlassoc.sizes_of_cases(visits, purchases, baskets.sizes)) %}

    {% set flags = {"in_consequent": "item > " ~ sqlassoc.first_next_key()} %}
    {% if options.antecedent %}
        {% set named = sqlassoc.is_named(job.item, options.antecedent, "keyed.item") %}
        {% do flags.update(in_antecedent="item in (select now_key from " ~ items ~ " as keyed where " ~ named ~ ")") %}
    {% endif %}
    {% set baskets = sqlassoc.with_totals(db, dict(baskets, sizes=sizes, item_flags=flags, focus="in_consequent",
        item=sqlassoc.new_item_type("integer", {"name": "integer", "collation": none}))) %}
    {% do return(sqlassoc.remembering(baskets, "sequences",
        {"items": items, "purchases": purchases, "nexts": nexts, "rows": rows})) %}
{% endmacro %}

{% macro sequences__items(job, rows, baskets, columns) %}{% do return(baskets.memo.sequences.rows) %}{% endmacro %}

{# Fails if the query of one row, (n), finds too many pairs. Each is stored, and is as large as `cost` codes. #}
{% macro check_windows_fit(job, baskets, query, cost) %}
    {% set usual, pairs_a_row = 4 * 10 ** 8, 400 %}
    {% set limit = job.options.max_pairs or [usual, pairs_a_row * baskets.n_rows] | max // cost %}
    {% set n_pairs = sqlassoc.fetch_row(job.db, "size up the windows", query).n | int %}
    {% if n_pairs > limit %}
        {% do sqlassoc.fail("limit", "Visits and what was bought within " ~ job.options.within ~ " of them make "
            ~ sqlassoc.number(n_pairs) ~ " pairs, over the limit of " ~ sqlassoc.number(limit) ~ " (max_pairs), so"
            ~ " nothing was stored. Shorten within, use where to leave out accounts that many people share, set"
            ~ " max_basket_size or consequent, or set max_pairs to " ~ n_pairs ~ " or more.") %}
    {% endif %}
    {% do return(n_pairs) %}
{% endmacro %}

{# Remembers the table of `lists_with_one_next`. #}
{% macro sequences__first_lists(job, search) %}
    {% set db, found = job.db, search.baskets.memo.sequences %}
    {% set bought = "(select basket_id, now_key as item from " ~ found.purchases ~ " as purchases)" %}
    {% set now_lists = sqlassoc.gathered_baskets(bought, ["basket_id"], search.coded_items, ["basket_id"]) %}
    {% set now_lists = sqlassoc.work_table(db, "code the visits", now_lists) %}
    {% set joined = sqlassoc.visits_with_nexts(now_lists, found.nexts, search.coded_items) %}
    {% set sizing = "select coalesce(sum(" ~ sqlassoc.dialect("length", "list") ~ "), 0) as n " ~ joined %}
    {% set n_pairs = sqlassoc.check_windows_fit(job, search.baskets, sizing, cost=1) %}

    {% set table = sqlassoc.work_table(db, "pair now with next", sqlassoc.lists_with_one_next(joined)) %}
    {% set lists = dict(sqlassoc.new_lists(table, []), conditions=["a in (" ~ sqlassoc.codes_in_focus(search) ~ ")"],
        most_pairs=n_pairs) %}
    {% do return(sqlassoc.remembering(dict(search, lists=lists), "sequences", {"lists": table})) %}
{% endmacro %}

{% macro visits_with_nexts(now_lists, nexts, items) -%}
from {{ nexts }} as nexts
join {{ items }} as items on items.item = next_key
join {{ now_lists }} as visits on visits.basket_id = nexts.basket_id
{%- endmacro %}

{# Yields a list for each case and each frequent item bought next: (customer, days, prefix, list, weight). It has the
   codes that were bought now, and then that item's. #}
{% macro lists_with_one_next(joined) -%}
select buyer as customer, days, -1 as prefix, {{ sqlassoc.dialect("appended", "list", "code") }} as list, 1 as weight
{{ joined }}
{%- endmacro %}

{# Counts the antecedents, and remembers the table of `customer_data` for the itemsets that make a rule. #}
{% macro sequences__counted(job, search) %}
    {% set search = sqlassoc.focus__counted(job, search) %}
    {% set db, levels = job.db, search.levels | map(attribute="table") | list %}
    {% if not levels[1:] %}{% do return(search) %}{% endif %}
    {% set longer = sqlassoc.together(levels[1:]) %}
    {% do sqlassoc.check_customers_fit(job, longer, search.baskets.n_rows, 0, times_as_costly=2) %}
    {% set nexts = "(select * from " ~ levels[0] ~ " as singles where code in (" ~ sqlassoc.codes_in_focus(search)
        ~ "))" %}
    {% set by_case = sqlassoc.breakdown_by(["customer", "days"], per_basket=true,
        n_shares=sqlassoc.shares_for(db, search.baskets.n_rows)) %}
    {% set holders = sqlassoc.count_given(db, search.memo.sequences.lists, [nexts] + levels[1:], search.next_id,
        by_case, search.n_codes, shortest=2) %}
    {% set buyers = sqlassoc.work_table(db, "count customers", sqlassoc.buyers_with_days(holders.table)) %}
    {% do sqlassoc.discard(db, holders.parts) %}
    {% do return(sqlassoc.remembering(search, "sequences", {"buyers": buyers})) %}
{% endmacro %}

{# Yields the rows of customer_data with median_days, from a row for each case that holds an itemset. #}
{% macro buyers_with_days(holders) -%}
{%- set counts = "select id, customer, count(*) as support_count from " ~ holders
    ~ " as holders group by id, customer" -%}
select buyers.*, median_days
from ({{ sqlassoc.buyers_of_itemsets(counts) }}) as buyers
join (
    select id, percentile_cont(0.5) within group (order by days asc) as median_days from {{ holders }} as holders
    group by id
) as waits on waits.id = buyers.id
{%- endmacro %}

{# Keeps the rules from now to next. #}
{% macro sequences__rules(job, results, search, itemsets) %}
    {% if not results.n_rules %}{% do return(results) %}{% endif %}
    {% set sides = {"antecedent": job.options.antecedent, "consequent": true} %}
    {% set rules = sqlassoc.rules_with_flags(results.tables.rule_data, sqlassoc.together(itemsets), sides) %}
    {% if job.options.min_customers %}
        {% set rules = rules ~ " and itemset_id in (select id from " ~ search.memo.sequences.buyers
            ~ " as buyers where n_customers >= " ~ job.options.min_customers ~ ")" %}
    {% endif %}
    {% do return(sqlassoc.keeping_rules(job.db, results, "keep the rules asked for", rules)) %}
{% endmacro %}

{% macro sequences__store(job, results, search) %}
    {% set items, buyers = search.baskets.memo.sequences["items"], search.memo.get("sequences", {}).get("buyers") %}
    {% set no_holders = "(select 0 as id, 0 as customer, " ~ sqlassoc.dialect("double", 0) ~ " as days where false)" %}
    {% set sizes = sqlassoc.fetch_row(job.db, "count items",
        "select count(*) as n_now, count(next_key) as n_next from " ~ items) %}
    {% set tables = dict(results.tables,
        itemset_data=sqlassoc.itemsets_of_keys(job, results.tables.itemset_data, items),
        customer_data=sqlassoc.all_of(buyers) if buyers else sqlassoc.buyers_with_days(no_holders),
        test_data=sqlassoc.stored_tests(sqlassoc.sequences_searched(job.options, search, sizes))) %}
    {% set typical = {"itemset_data": sqlassoc.itemsets_of_keys(job, results.typical_rows.itemset_data, items)} %}
    {% do return(dict(results, tables=tables, typical_rows=typical)) %}
{% endmacro %}

{# Returns how many rules of each length the search could have found. #}
{% macro sequences_searched(options, search, sizes) %}
    {% set n_tests = {} %}
    {% for length in sqlassoc.lengths_of_rules(search) %}
        {% set without_named = sqlassoc.choose(sizes.n_now - options.antecedent | length, length - 1)
            if options.antecedent else 0 %}
        {% do n_tests.update({length: (sqlassoc.choose(sizes.n_now, length - 1) - without_named) * sizes.n_next}) %}
    {% endfor %}
    {% do return(n_tests) %}
{% endmacro %}

{# Yields stored itemsets with their items again, those of now first. The keys stay as item_keys, since one item may
   stand for both now and next. #}
{% macro itemsets_of_keys(job, itemsets, items) -%}
{%- set relation = "(" ~ itemsets ~ ") as itemsets" -%}
{%- set item = sqlassoc.dialect("text_label", "item") if job.item.is_text else "item" -%}
select itemsets.id, parent, code, segment, spelt.items, length, fits_consequent, support_count, n,
    itemsets.items as item_keys, ends_with_next
from {{ relation }}
join (
    select id, {{ sqlassoc.dialect("list_in_order", item, "place") }} as items,
        max(item_key) > {{ sqlassoc.first_next_key() }} as ends_with_next
    from ({{ sqlassoc.dialect("each_element", relation, "id", "items", "item_key", "place") }}) as members
    join {{ items }} as items on now_key = item_key % {{ sqlassoc.first_next_key() }}
    group by id
) as spelt on spelt.id = itemsets.id
{%- endmacro %}
