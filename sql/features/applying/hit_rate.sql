{# How often a run offers an item that was hidden from a basket. The job is checked as a recommendation's is. #}

{# Returns the one row of `hit_rates`. #}
{% macro read_hit_rate(job) %}
    {% set job = sqlassoc.with_base_held(job) %}
    {% set query = sqlassoc.hit_rate_query(job, sqlassoc.read_other_baskets(job)) %}
    {% set rates = sqlassoc.fetch_row(job.db, "count hits", query) %}
    {% do sqlassoc.clean_up(job.db) %}
    {% do return(rates) %}
{% endmacro %}

{% macro hit_rate_query(job, baskets) %}
    {% set keys = job.input.basket_keys + ["segment"] %}
    {% set placed = sqlassoc.place_in_segments(job, baskets, job.base.tables.total_data, ["segment"]) %}
    {% set split = sqlassoc.work_table(job.db, "hide one item", sqlassoc.rows_with_one_hidden(placed, keys)) %}
    {% set shown = "(select * from " ~ split ~ " as split where not is_hidden)" %}
    {% set recommended = sqlassoc.work_table(job.db, "recommend", sqlassoc.recommend_for(job, baskets, shown)) %}
    {% do return(sqlassoc.hit_rates(job.base, split, keys, recommended, job.options.k)) %}
{% endmacro %}

{# Yields the distinct rows of baskets with two items or more, one of which is_hidden. The same on every run. #}
{% macro rows_with_one_hidden(rows, keys) -%}
select * from (
    select *, count(*) over (partition by {{ keys | join(", ") }}) as n_items, 1 = row_number() over (
        partition by {{ keys | join(", ") }}
        order by md5(concat_ws(' ', {{ keys | reject("eq", "segment") | join(", ") }}, item)) asc) as is_hidden
    from (select distinct {{ keys | join(", ") }}, item from {{ rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(keys) }}) as distinct_rows
) as numbered
where n_items > 1
{%- endmacro %}

{# Yields one row: (n_baskets, hit_rate, baseline_hit_rate). The baseline offers the run's k commonest
   items that the basket lacks, so it hits if fewer than k of those come before the hidden one. #}
{% macro hit_rates(run, split, keys, recommended, k) -%}
with sellers as (
    select segment, {{ sqlassoc.only("items") }} as item, row_number() over (
        partition by segment order by support_count desc, {{ sqlassoc.in_item_order(run.item, "items") }}) as place
    from {{ run.tables.itemset_data }}
    where length = 1
    {%- if run.options.hierarchy %}
        and {{ sqlassoc.only("items") }} not in (select ancestor from {{ run.tables.ancestor_data }})
    {%- endif %}
),
placed as (
    select split.*, sellers.place, case when is_hidden then recommended.item end as recommended
    from (
        select {{ keys | join(", ") }}, is_hidden,
            {{ sqlassoc.as_string("item") if run.options.hierarchy else "item" }} as item
        from {{ split }} as split
    ) as split
    left join sellers on sellers.segment = split.segment and sellers.item = split.item
    left join {{ recommended }} as recommended on {{ sqlassoc.same_keys("recommended", "split", keys + ["item"]) }}
)
select count(*) as n_baskets,
    {{ sqlassoc.dialect("double", "count(recommended)") }} / nullif(count(*), 0) as hit_rate,
    {{ sqlassoc.dialect("double", "count(case when place - turn + 1 <= " ~ k ~ " then 1 end)") }} / nullif(count(*), 0)
        as baseline_hit_rate
from (
    select *, row_number() over (partition by {{ keys | join(", ") }} order by place asc nulls last) as turn from placed
) as ranked
where is_hidden
{%- endmacro %}
