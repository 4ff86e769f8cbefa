{# time: each itemset's count in each period, which views/trends.sql reads. A basket's time is its earliest. #}

{# Remembers the type of the times. #}
{% macro time__check(job, checked) %}
    {% for name in job.options.by or [] %}
        {% do sqlassoc.check_column_is_free("by", name, sqlassoc.trend_columns()) %}
    {% endfor %}
    {% do return(sqlassoc.remembering(checked, "time", sqlassoc.checked_time_type(job, "moment"))) %}
{% endmacro %}

{% macro time__store(job, results, search) %}
    {% set db, baskets, levels = job.db, search.baskets, search.levels | map(attribute="table") | list %}
    {% set rows, keys = baskets.counted_rows, baskets.row_keys %}
    {% set dated = sqlassoc.work_table(db, "date the baskets", sqlassoc.dated_baskets(job, rows, keys)) %}
    {% set totals = sqlassoc.fetch_row(db, "count the periods", sqlassoc.period_totals(dated, levels)) %}
    {% do sqlassoc.check_periods_fit(job, baskets, totals) %}

    {% set gathered = sqlassoc.gathered_baskets(rows, keys, search.coded_items, keys) %}
    {% set lists = sqlassoc.weighted_lists(sqlassoc.lists_with_periods(gathered, dated, keys), ["stratum"], "bigint") %}
    {% set lists = sqlassoc.work_table(db, "code baskets by period", lists) %}
    {% set by_period = sqlassoc.breakdown_by(["stratum"], n_shares=sqlassoc.shares_for(db, baskets.n_rows)) %}
    {% set counts = sqlassoc.count_given(db, lists, levels, search.next_id, by_period, search.n_codes) %}

    {% set tables = dict(results.tables, period_data=sqlassoc.stored_periods(counts.table, dated, keys)) %}
    {% set notes = ["Left " ~ sqlassoc.counted(totals.n_undated, "basket") ~ " with no time out of the periods."] %}
    {% do return(dict(results, tables=tables, notes=results.notes + (notes if totals.n_undated else []))) %}
{% endmacro %}

{% macro check_periods_fit(job, baskets, totals) %}
    {% set times_as_costly = 5 %} {# Each count is stored. #}
    {% set n_counts = [totals.n_matches, totals.n_itemsets * totals.n_periods] | min %}
    {% set limit = sqlassoc.limit_on_matches(job, baskets.n_rows, totals.n_itemsets, times_as_costly) %}
    {% if n_counts > limit %}
        {% set remedy = "Take a longer period, mine with a lower max_length or a higher threshold" %}
        {% do sqlassoc.refuse_matches({"name": "time", "remedy": remedy}, n_counts, limit) %}
    {% endif %}
{% endmacro %}

{# Yields one row per basket: (its keys, stratum). That is the first day of its period, or NULL. #}
{% macro dated_baskets(job, rows, keys) -%}
select {{ keys | join(", ") }}, {{ sqlassoc.first_day_of(job.options.period, "first_day") }} as stratum
from (
    select {{ keys | join(", ") }}, {{ sqlassoc.day_of("min(moment)", job.memo.time) }} as first_day
    from {{ rows }} as source_rows
    where {{ sqlassoc.has_basket(keys) }}
    group by {{ keys | join(", ") }}
) as baskets
{%- endmacro %}

{# Yields one row: (n_periods, n_undated, n_itemsets, n_matches). #}
{% macro period_totals(dated, levels) -%}
select * from (select count(distinct stratum) as n_periods, count(*) - count(stratum) as n_undated from {{ dated }})
    as periods
cross join (
    select count(*) as n_itemsets, coalesce(sum(support_count), 0) as n_matches
    from {{ sqlassoc.together(levels) }} as levels
) as itemsets
{%- endmacro %}

{% macro lists_with_periods(lists, dated, keys) -%}
select stratum, list
from ({{ lists }}) as lists
join {{ dated }} as dated on {{ sqlassoc.same_keys("dated", "lists", keys) }}
where stratum is not null
{%- endmacro %}

{# Yields the counts as views/strata.sql describes them. #}
{% macro stored_periods(counts, dated, keys) -%}
select id, stratum, support_count from {{ counts }} as counts
union all
select -1 {{ "- segment" if "segment" in keys }}, stratum, count(*) from {{ dated }} as dated
where stratum is not null
group by stratum {{ ", segment" if "segment" in keys }}
{%- endmacro %}
