{# Turning purchases into cases. The source's rows have the customer as basket_1 and the time as basket_2, so a basket
   is a visit. A case is a visit whose window has ended by the source's last time. It holds what was bought in it, and
   what that customer bought next. Both are given as keys: an item's key for "next" is above all keys for "now". #}

{# Yields each item that counts, with its keys: (item, now_key, next_key). next_key is NULL unless the item may be a
   consequent. The keys rise in the order of the items. #}
{% macro keyed_items(job, rows) -%}
{%- set options = job.options -%}
select item, now_key,
    case when {{ sqlassoc.is_named(job.item, options.consequent) if options.consequent else "true" }}
        then now_key + {{ sqlassoc.first_next_key() }} end as next_key
from (
    select item, cast(row_number() over (order by {{ sqlassoc.sortable_item(job.item, "item") }} asc) as integer)
        as now_key
    from (select distinct item from {{ rows }} as source_rows where item is not null) as items
    {{ "where not " ~ sqlassoc.is_named(job.item, options.exclude) if options.exclude }}
) as numbered
{%- endmacro %}

{% macro first_next_key() %}{% do return(2 ** 30) %}{% endmacro %}

{# Yields one row per visit: (basket_1, basket_2, basket_id, buyer, moment, window_end, is_case). buyer is a number for
   the customer, and the two times are in microseconds. #}
{% macro numbered_visits(rows, within, type) -%}
{%- set moment = sqlassoc.dialect("microseconds", "basket_2", type.name) -%}
{%- set later = "basket_2 + interval '%d' %s" | format(within.number, within.unit) -%}
{%- set window_end = sqlassoc.dialect("microseconds", later, type.name) if within.unit in ["month", "year"]
    else moment ~ " + " ~ within.most_seconds * 1000000 -%}
select *, window_end <= last_moment as is_case
from (
    select basket_1, basket_2, row_number() over (order by basket_1, basket_2) as basket_id,
        dense_rank() over (order by basket_1) as buyer, {{ moment }} as moment, {{ window_end }} as window_end
    from (select distinct basket_1, basket_2 from {{ rows }} as source_rows) as visits
    where basket_1 is not null and basket_2 is not null
) as visits
cross join (
    select {{ sqlassoc.dialect("microseconds", "max(basket_2)", type.name) }} as last_moment
    from {{ rows }} as source_rows
) as latest
{%- endmacro %}

{# Yields each item of each visit once: (basket_id, buyer, moment, now_key, next_key, bought_before). The last is when
   that customer last bought the item before, or NULL. #}
{% macro keyed_purchases(rows, visits, items) -%}
select *, lag(moment) over (partition by buyer, now_key order by moment asc) as bought_before
from (
    select distinct basket_id, buyer, moment, now_key, next_key
    from {{ rows }} as source_rows
    join {{ visits }} as visits on {{ sqlassoc.same_keys("visits", "source_rows", ["basket_1", "basket_2"]) }}
    join {{ items }} as items on items.item = source_rows.item
) as purchases
{%- endmacro %}

{# Time is cut into spans as long as any window, so a case's window lies in its own span and the one after.
   Joining on those keeps a customer of many years from meeting all of their own visits. #}
{% macro span_of(moment, within) -%}
{%- set length = (within.most_seconds + 3600) * 1000000 -%} {#- An hour more, for months that end summer time. -#}
cast(floor({{ sqlassoc.dialect("double", moment) }} / {{ length }}) as bigint)
{%- endmacro %}

{# Yields a relation of each case in both of its spans: (the columns of the visits, span). #}
{% macro cases_by_span(visits, within) -%}
(select visits.*, {{ sqlassoc.span_of("moment", within) }} + step as span
from {{ visits }} as visits
cross join (values (0), (1)) as steps (step)
where is_case)
{%- endmacro %}

{# Yields a relation of the purchases that may follow a case, with their span. #}
{% macro followers_by_span(purchases, options, within) -%}
(select *, {{ sqlassoc.span_of("moment", within) }} as span from {{ purchases }} as purchases
where next_key is not null {{ "and bought_before is null" if options.new_only }})
{%- endmacro %}

{# Yields one row: (n), how many pairs of a case and a purchase `next_purchases` looks at. #}
{% macro meetings(cases, followers) -%}
select coalesce(sum({{ sqlassoc.dialect("double", "cases.n") }} * followers.n), 0) as n
from (select buyer, span, count(*) as n from {{ cases }} as cases group by buyer, span) as cases
join (select buyer, span, count(*) as n from {{ followers }} as followers group by buyer, span) as followers
    on followers.buyer = cases.buyer and followers.span = cases.span
{%- endmacro %}

{# Yields the first purchase of each item in each case's window: (basket_id, buyer, next_key, days). #}
{% macro next_purchases(cases, followers) -%}
select cases.basket_id, cases.buyer, next_key,
    {{ sqlassoc.dialect("double", "followers.moment - cases.moment") }} / {{ sqlassoc.microseconds_a_day() }} as days
from {{ cases }} as cases
join {{ followers }} as followers on followers.buyer = cases.buyer and followers.span = cases.span
where followers.moment > cases.moment and followers.moment <= window_end
    and coalesce(bought_before, cases.moment) <= cases.moment
{%- endmacro %}

{# Yields the cases as rows of baskets: (basket_1, basket_2, item). The NULL item keeps a case with no other. #}
{% macro rows_of_cases(visits, purchases, nexts) -%}
select basket_1, basket_2, item
from (
    select basket_id, now_key as item from {{ purchases }} as purchases
    union all
    select basket_id, next_key from {{ nexts }} as nexts
    union all
    select basket_id, null from {{ visits }} as visits
) as held
join {{ visits }} as visits on visits.basket_id = held.basket_id
where is_case
{%- endmacro %}

{# Yields the cases as `basket_sizes` does, by what was bought in them, and the rows of no visit. #}
{% macro sizes_of_cases(visits, purchases, sizes) -%}
select true as has_basket, size, count(*) as n_baskets
from (
    select count(now_key) as size
    from {{ visits }} as visits
    left join {{ purchases }} as purchases on purchases.basket_id = visits.basket_id
    where is_case
    group by visits.basket_id
) as cases
group by size
union all
select has_basket, size, n_baskets from {{ sizes }} as sizes where not has_basket
{%- endmacro %}
