{# The table of segments, which holds each one's threshold. thresholds.sql decides when they change. #}

{# Yields the segments with their thresholds: (segment, the `by` columns, n, min_count, is_raised).
   `share` is a double. It is met by dividing, as in the views: multiplying would ask for 8 of 100 at 0.07. #}
{% macro thresholded_segments(segments, share, least_count) -%}
{%- set near = "floor(" ~ share ~ " * n)" -%}
{%- set is_enough = sqlassoc.reaches_share(near, "greatest(n, 1)", share) -%}
select segments.*,
    cast(greatest(1, {{ least_count }}, {{ near }} + case when {{ is_enough }} then 0 else 1 end) as bigint)
        as min_count,
    false as is_raised
from ({{ segments }}) as segments
{%- endmacro %}

{# Yields the itemsets that reach the threshold of their own segment. #}
{% macro frequent_in_segment(itemsets, items) -%}
select itemsets.*
from ({{ itemsets }}) as itemsets
join {{ items }} as items on items.code = itemsets.code
where support_count >= min_count
{%- endmacro %}

{# Yields one row: (n_segments, min_count, n_left). The last counts the segments where anything can be frequent. #}
{% macro threshold_totals(segments) -%}
select count(*) as n_segments, coalesce(min(min_count), 1) as min_count,
    count(case when min_count <= n then 1 end) as n_left
from {{ segments }} as segments
{%- endmacro %}

{# Yields the count of the commonest itemset that a segment has no room for, if any: (segment, support_count). #}
{% macro counts_past_room(itemsets, items, segments, room) -%}
select ranked.segment, max(support_count) as support_count
from (
    select segment, support_count,
        sum(count(*)) over (partition by segment order by support_count desc) as n_itemsets
    from {{ itemsets }} as itemsets
    join {{ items }} as items on items.code = itemsets.code
    group by segment, support_count
) as ranked
join {{ segments }} as segments on segments.segment = ranked.segment
where n_itemsets > {{ room }}
group by ranked.segment
{%- endmacro %}

{# Yields the segments with thresholds just above the counts of `cuts`. #}
{% macro raised_segments(segments, by, cuts) -%}
select {{ (["segments.segment"] + by) | join(", ") }}, n,
    cast(coalesce(support_count + 1, min_count) as bigint) as min_count,
    is_raised or support_count is not null as is_raised
from {{ segments }} as segments
left join {{ cuts }} as cuts on cuts.segment = segments.segment
{%- endmacro %}

{# Yields the `coded_items` with their segment's threshold as it is now. #}
{% macro items_with_thresholds(items, flags, segments) -%}
select {{ (["code", "items.segment", "item", "segments.min_count"] + flags) | join(", ") }}
from {{ items }} as items
join {{ segments }} as segments on segments.segment = items.segment
{%- endmacro %}

{# Yields the items that every basket of a segment holds, as text: (item). #}
{% macro items_in_every_basket(first_level, items, segments) -%}
select distinct {{ sqlassoc.as_string("item") }} as item
from {{ first_level }} as singles
join {{ items }} as items on items.code = singles.code
join {{ segments }} as segments on segments.segment = items.segment
where support_count = n
{%- endmacro %}

{# Yields the segments that meet a condition, the largest first: (name). #}
{% macro named_segments(segments, by, condition) -%}
select {{ sqlassoc.segment_name(by, "segments") }} as name
from {{ segments }} as segments
where {{ condition }}
order by n desc, segment asc
{%- endmacro %}

{# Yields the names of the largest segments that meet a condition, for a message, or nothing. #}
{% macro segment_names(job, segments, condition, most=40) -%}
{%- set query = sqlassoc.named_segments(segments, sqlassoc.segment_keys(job.options), condition) -%}
{%- set found = sqlassoc.fetch_rows(job.db, "name segments", query ~ "\nlimit " ~ (most + 1)) -%}
{{ sqlassoc.listed(found[:most] | map(attribute="name")) }}{{ " and more" if found[most:] }}
{%- endmacro %}

{# A condition on a segment: that the search found no frequent pair in it. #}
{% macro has_no_pair(search) -%}
{%- if search.levels[1:] -%}
segment not in (
    select segment from {{ search.levels[1].table }} as pairs
    join {{ search.coded_items }} as items on items.code = pairs.code
)
{%- else -%}true{%- endif -%}
{%- endmacro %}
