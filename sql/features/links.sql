{# What views/links.sql needs to allow for the size of baskets: how each frequent item is spread over the sizes.
   Every run has it. #}

{% macro links__store(job, results, search) %}
    {% set singles = sqlassoc.singles_of_search(search) %}
    {% set profiles = sqlassoc.size_profiles(job.options, singles, search.by_size, search.all_items) %}
    {% do return(dict(results, tables=dict(results.tables, size_data=profiles))) %}
{% endmacro %}

{# Returns the query of an evaluation's size_data. `rows` have their stratum as `segment`. #}
{% macro evaluated_size_profiles(job, rows, itemsets) %}
    {% set db, keys = job.db, job.input.basket_keys + ["segment"] %}
    {% set past_any_id = 2 ** 30 %}
    {% set is_sized = sqlassoc.is_no_category(job.base.tables.ancestor_data) if job.options.hierarchy else "true" %}
    {% set codes = sqlassoc.items_with_known_codes(rows, keys, itemsets, past_any_id, is_sized) %}
    {% set items = sqlassoc.work_table(db, "code items", codes) %}
    {% set coding = sqlassoc.basket_coding(items, past_any_id, 2 * past_any_id, job.options.hierarchy is not none) %}
    {% set lists = sqlassoc.weighted_lists(sqlassoc.sized_baskets(rows, keys, coding), ["segment", "size"], "bigint") %}
    {% set lists = sqlassoc.work_table(db, "size baskets", lists) %}
    {% set sizes = sqlassoc.work_table(db, "count by size", sqlassoc.counts_by_size(lists)) %}
    {% set singles = "(select * from " ~ itemsets ~ " as itemsets where length = 1)" %}
    {% do return(sqlassoc.size_profiles(job.options, singles, sizes, items)) %}
{% endmacro %}

{# Yields a relation of the frequent items: (id, segment, support_count, n). #}
{% macro singles_of_search(search) -%}
(select id, items.segment, support_count, n
from {{ search.levels[0].table }} as singles
join {{ search.all_items }} as items on items.code = singles.code
join {{ search.thresholds.segments }} as segments on segments.segment = items.segment)
{%- endmacro %}

{# Yields each item of some rows, with its id among stored itemsets as its code, or else a higher one:
   (code, segment, item, is_sized). #}
{% macro items_with_known_codes(rows, keys, itemsets, first_rare, is_sized) -%}
select coalesce(known.code, {{ sqlassoc.next_ids(first_rare) }}) as code, seen.*
from (
    select segment, item, {{ is_sized }} as is_sized
    from (
        select distinct segment, item from {{ rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(keys) }}
    ) as items
) as seen
left join {{ sqlassoc.stored_items(itemsets) }} as known on known.segment = seen.segment and known.item = seen.item
{%- endmacro %}

{# Sizes are banded: each up to `own` is a band, and after that each doubling has `a_doubling`. #}
{% macro band_of_size(own=16, a_doubling=4) -%}
{%- set doublings = "ln(" ~ sqlassoc.dialect("double", "size") ~ " / " ~ own ~ ") / ln(2e0)" -%}
case when size <= {{ own }} then size
    else {{ own }} + cast(ceil({{ a_doubling }} * {{ doublings }} - 1e-9) as integer) end
{%- endmacro %}

{# Yields one row per frequent item: (id, shares, spreads, quantile). The expected count of two items is the inner
   product of their shares, less that of their spreads. That is Hájek's approximation, summed over the bands:

       n p_a p_b (1 - (1 - p_a)(1 - p_b) / d),   d = s - Σp²

   A band has n baskets of mean size s, of which the share p hold an item. Below d = 1 the formula could turn
   negative, so d is at least that. A basket of one item holds no pair, so that band is left out. Where size tells
   nothing, all baskets are one band without spread, which gives plain independence. #}
{% macro size_profiles(options, singles, sizes, all_items) -%}
{%- set n_baskets = sqlassoc.dialect("double", "sum(n_baskets)") -%}
with singles as (select * from {{ singles }} as singles),
banded as (
    select segment, code, {{ sqlassoc.band_of_size() }} as band, size, n_baskets
    from {{ sizes }} as sizes
    where size > 1
),
varied as (
    select segment from {{ sizes }} as sizes
    join (select distinct segment, n from singles) as totals using (segment)
    where {{ "false" if options.layout == "categorical" else "true" }}
    group by segment
    having min(size) < max(size) or sum(n_baskets) < max(n)
),
bands as (
    select segment, band, {{ n_baskets }} as n, sum(size * n_baskets) / {{ n_baskets }} as mean_size
    from banded
    where segment in (select segment from varied)
    group by segment, band
),
shares as (
    select id, bands.*, coalesce(n_holding, 0) / bands.n as p
    from singles
    join bands on bands.segment = singles.segment
    left join (select code, band, {{ n_baskets }} as n_holding from banded group by code, band) as holding
        on holding.code = singles.id and holding.band = bands.band
),
terms as (
    select id, band, sqrt(n) * p as share, p * (1 - p) * sqrt(n / greatest(1,
        mean_size - sum(case when is_sized then p * p else 0 end) over (partition by shares.segment, band))) as spread
    from shares
    left join (select code, is_sized from {{ all_items }} as items) as items on items.code = shares.id
    union all
    select id, 0, support_count / sqrt({{ sqlassoc.dialect("double", "greatest(n, 1)") }}), 0
    from singles
    where segment not in (select segment from varied)
)
select id, {{ sqlassoc.dialect("list_in_order", "share", "band") }} as shares,
    {{ sqlassoc.dialect("list_in_order", "spread", "band") }} as spreads, max(quantile) as quantile
from terms
cross join ({{ sqlassoc.quantile_for_all_pairs(all_items) }}) as bound
group by id
{%- endmacro %}

{# Yields one row: (quantile), the normal one at which two-sided bounds hold for all pairs of items at once. The
   threshold keeps the pairs that look best by chance, so rare items count too. The approximation is Hastings'
   (Abramowitz and Stegun 26.2.23), which errs by under 0.0005. #}
{% macro quantile_for_all_pairs(items) -%}
select t - (2.515517 + t * (0.802853 + t * 0.010328)) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308))) as quantile
from (
    select sqrt(2 * ln(2 * greatest(sum(n_items * (n_items - 1) / 2), 1) / {{ sqlassoc.error_rate() }})) as t
    from (
        select {{ sqlassoc.dialect("double", "count(*)") }} as n_items from {{ items }} as items group by segment
    ) as segments
) as tail
{%- endmacro %}
