{# Counting works on small integers. Each item that may be frequent gets a code, and each basket becomes a sorted
   list of codes. #}

{# Returns the search with its items and baskets coded. #}
{% macro with_codes(job, search) %}
    {% set db, baskets = job.db, search.baskets %}
    {% set items = sqlassoc.work_table(db, "code items", sqlassoc.coded_items(baskets, search.thresholds)) %}
    {% set totals = sqlassoc.fetch_row(db, "count items", sqlassoc.item_totals(items, baskets.n_baskets)) %}
    {% set code_type = "smallint" if totals.n_codes < 2 ** 15 else "integer" %}
    {% set merges = sqlassoc.merging_pays(baskets, totals) %}
    {% set n_parts = sqlassoc.parts_to_gather_in(db, baskets.n_rows) %}
    {% set parts = [] %}
    {% for part in range(n_parts) %}
        {% set condition = sqlassoc.dialect("is_in_part", baskets.row_keys, part, n_parts) if n_parts > 1 else none %}
        {% set lists = sqlassoc.coded_baskets(baskets.counted_rows, baskets.row_keys, items,
            code_type=code_type, count_type=search.count_type, condition=condition, merges=merges) %}
        {% do parts.append(sqlassoc.work_table(db, "code baskets", lists)) %}
    {% endfor %}
    {% do return(dict(search, coded_items=items, n_codes=totals.n_codes, n_items=totals.n_items,
        coded_baskets=sqlassoc.in_parts(parts), next_id=totals.n_codes)) %}
{% endmacro %}

{# Up to this many rows, any way to gather baskets is quick and fits in memory. #}
{% macro few_rows() %}{% do return(500000) %}{% endmacro %}

{# An engine that cannot spill lists to disk gathers a large source in parts. #}
{% macro parts_to_gather_in(db, n_rows) %}
    {% set at_once = sqlassoc.dialect("rows_at_once", db) if n_rows > sqlassoc.few_rows() else none %}
    {% do return((n_rows - 1) // at_once + 1 if at_once else 1) %}
{% endmacro %}

{# Merging equal baskets costs more than it saves where they are many, short, and unlikely to repeat. #}
{% macro merging_pays(baskets, totals) %}
    {% set few_items, many_pairs_a_row, most_bits = 200, 50, 64 %}
    {% set pairs = [] %}
    {% for row in baskets.size_counts %}
        {% do pairs.append(row.n_rows * row.size // 2) %}
    {% endfor %}
    {% set is_small = baskets.n_rows < sqlassoc.few_rows() or totals.n_codes < few_items %}
    {% set are_long = pairs | sum > many_pairs_a_row * baskets.n_rows %}
    {% set will_repeat = 2 ** [totals.surprise, most_bits] | min < baskets.n_baskets %}
    {% do return(is_small or are_long or will_repeat) %}
{% endmacro %}

{# Yields one row per item that may be frequent in a segment: (code, segment, item, n_rows, n_items, min_count,
   then the flags). Within a segment codes rise from the commonest item, and those in focus come last.
   Repeated rows are counted too, so this is an upper bound that level 1 makes exact. #}
{% macro coded_items(baskets, thresholds) -%}
{%- set by = "segment, " if "segment" in baskets.row_keys else "" -%}
{%- set order = ["segment asc"] + ([baskets.focus ~ " asc"] if baskets.focus else []) + ["n_rows desc"] -%}
select cast(row_number() over (order by {{ order | join(", ") }}) - 1 as integer) as code, *
from (
    select items.*, min_count
        {%- for flag, condition in baskets.item_flags.items() %}, {{ condition }} as {{ flag }}{% endfor %}
    from (
        select {{ by or "0 as segment, " }}item, count(*) as n_rows,
            count(*) over ({{ "partition by segment" if by }}) as n_items
        from {{ baskets.counted_rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(baskets.row_keys) }}
        group by {{ by }}item
    ) as items
    join {{ thresholds.segments }} as segments on segments.segment = items.segment
    where n_rows >= greatest(min_count, {{ thresholds.min_count }})
) as candidates
{%- endmacro %}

{# Yields one row: (n_codes, n_items, surprise): the items that got a code, all that one segment has, and
   the bits that it takes to name a basket's items, were they independent. #}
{% macro item_totals(items, n_baskets) -%}
{%- set share = "least(" ~ sqlassoc.dialect("double", "n_rows") ~ " / " ~ [n_baskets, 1] | max ~ ", 1)" -%}
select count(*) as n_codes, coalesce(max(n_items), 0) as n_items,
    coalesce(-sum({{ share }} * ln({{ share }})) / ln(2e0), 0) as surprise
from {{ items }} as items
{%- endmacro %}

{# Yields one row per distinct basket that meets a condition: (prefix, list, weight). The list holds its codes,
   ascending, the weight says how many baskets are the same, and the prefix is the empty itemset, -1.
   Baskets that differ in the columns `strata` are kept apart. Unless it `merges`, each basket keeps its own row. #}
{% macro coded_baskets(rows, keys, items, strata=[], code_type="integer", count_type="integer", condition=none,
    merges=true) -%}
{%- set kept = strata | join(", ") ~ (", " if strata else "") -%}
select {{ kept }}-1 as prefix, list, cast({{ "count(*)" if merges else 1 }} as {{ count_type }}) as weight
from (
    select {{ kept }}{{ sqlassoc.dialect("without_repeats", "codes") }} as list
    from (
        select {{ kept }}{{ sqlassoc.dialect("ascending_list", "cast(code as " ~ code_type ~ ")") }} as codes
        from {{ rows }} as source_rows
        join (select code, item as coded_item, segment as coded_segment from {{ items }} as items) as items
            on coded_item = item {{ "and coded_segment = segment" if "segment" in keys }}
        where {{ sqlassoc.has_basket(keys) }} {{ "and " ~ condition if condition }}
        group by {{ (keys + strata) | unique | join(", ") }}
    ) as gathered
) as baskets
{%- if merges %}
group by {{ kept }}list
{%- endif %}
{%- endmacro %}
