{# What views/links.sql needs to allow for the size of baskets: how each frequent item is spread over the sizes.
   Every run has it. #}

{% macro links__store(job, results, search) %}
    {% set singles = sqlassoc.singles_of_search(search) %}
    {% set profiles = sqlassoc.size_profiles(job.options, singles, search.by_size, search.thresholds.segments,
        search.all_items) %}
    {% do return(dict(results, tables=dict(results.tables, size_data=profiles))) %}
{% endmacro %}

{# Returns the query of an evaluation's size_data. `rows` have their stratum as `segment`, and `totals` is the
   query of its total_data. #}
{% macro evaluated_size_profiles(job, rows, itemsets, totals) %}
    {% set db, keys = job.db, job.input.basket_keys + ["segment"] %}
    {% set past_any_id = 2 ** 30 %}
    {% set is_sized = sqlassoc.is_no_category(job.base.tables.ancestor_data) if job.options.hierarchy else "true" %}
    {% set codes = sqlassoc.items_with_known_codes(rows, keys, itemsets, past_any_id, is_sized) %}
    {% set items = sqlassoc.work_table(db, "code items", codes) %}
    {% set coding = sqlassoc.basket_coding(items, past_any_id, 2 * past_any_id, job.options.hierarchy is not none) %}
    {% set lists = sqlassoc.weighted_lists(sqlassoc.sized_baskets(rows, keys, coding), ["segment", "size"], "bigint") %}
    {% set lists = sqlassoc.work_table(db, "size baskets", lists) %}
    {% set sizes = sqlassoc.work_table(db, "count by size", sqlassoc.counts_by_size(lists)) %}
    {% set singles = sqlassoc.singles_of_evaluation(itemsets, items) %}
    {% do return(sqlassoc.size_profiles(job.options, singles, sizes, "(" ~ totals ~ ")", items)) %}
{% endmacro %}

{# Yields a relation of the frequent items: (id, segment, support_count, is_sized). #}
{% macro singles_of_search(search) -%}
(select id, segment, support_count, is_sized
from {{ search.levels[0].table }} as singles
join {{ search.all_items }} as items on items.code = singles.code)
{%- endmacro %}

{# The same for some stored itemsets. `items` are as `items_with_known_codes` yields them. #}
{% macro singles_of_evaluation(itemsets, items) -%}
(select id, singles.segment, support_count, coalesce(is_sized, false) as is_sized
from {{ itemsets }} as singles
left join {{ items }} as items on items.code = singles.id
where length = 1)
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

{# Yields one row per frequent item: (id, shares, spreads, quantile). The expected count of two items is the inner
   product of their shares, less that of their spreads. That is Hájek's approximation, summed over the bands:

       n p_a p_b (1 - (1 - p_a)(1 - p_b) / d),   d = s - Σp²

   A band has n baskets of mean size s, of which the share p hold an item. Below d = 1 the formula could turn
   negative, so d is at least that. A basket of one item holds no pair, so that band is left out. Where size tells
   nothing, all baskets are one band without spread, which gives plain independence. #}
{% macro size_profiles(options, singles, sizes, segments, all_items) -%}
{%- set n_holding = "case when bands.band = 0 then support_count else coalesce(holding.n_baskets, 0) end" -%}
{%- set bands = sqlassoc.weighted_bands(sqlassoc.size_bands(options, sizes, segments), singles, sizes) -%}
select profiles.*, quantile
from (
    select id, {{ sqlassoc.dialect("list_in_order", "p * share_weight", "band") }} as shares,
        {{ sqlassoc.dialect("list_in_order", "p * (1 - p) * spread_weight", "band") }} as spreads
    from (
        select id, bands.band, share_weight, spread_weight, {{ n_holding }} / bands.n as p
        from {{ singles }} as singles
        join ({{ bands }}) as bands on bands.segment = singles.segment
        left join {{ sizes }} as holding on holding.code = singles.id and holding.band = bands.band
        {{ sqlassoc.dialect("fence") }}
    ) as terms
    group by id
) as profiles
cross join ({{ sqlassoc.quantile_for_all_pairs(all_items) }}) as bound
{%- endmacro %}

{# Yields the `size_bands` with the roots of n and of n / d: (segment, band, n, share_weight, spread_weight). #}
{% macro weighted_bands(bands, singles, sizes) -%}
select bands.segment, bands.band, n, sqrt(n) as share_weight,
    case when bands.band = 0 then 0 else sqrt(n / greatest(1, mean_size - coalesce(squares, 0) / (n * n))) end
        as spread_weight
from ({{ bands }}) as bands
left join (
    select singles.segment, band, sum({{ sqlassoc.dialect("double", "n_baskets") }} * n_baskets) as squares
    from {{ sizes }} as holding
    join {{ singles }} as singles on singles.id = holding.code
    where is_sized
    group by singles.segment, band
) as held on held.segment = bands.segment and held.band = bands.band
{{ sqlassoc.dialect("fence") }}
{%- endmacro %}

{# Yields (segment, band, n, mean_size). Where size tells nothing, a segment's only band is 0. #}
{% macro size_bands(options, sizes, segments) -%}
{%- set varies = "min(size) over in_segment < max(size) over in_segment or sum(n_baskets) over in_segment < n" -%}
select segment, band, {{ sqlassoc.dialect("double", "case when band = 0 then max(n) else sum(n_baskets) end") }} as n,
    sum(size * n_baskets) / {{ sqlassoc.dialect("double", "sum(n_baskets)") }} as mean_size
from (
    select sizes.segment, size, n_baskets, n,
        case when ({{ varies }}) and {{ "false" if options.layout == "categorical" else "true" }}
            then greatest(band, 1) else 0 end as band
    from {{ sizes }} as sizes
    join {{ segments }} as segments on segments.segment = sizes.segment
    where code = -1
    window in_segment as (partition by sizes.segment)
) as banded
where band <> 1
group by segment, band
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
