{# Counting works on small integers. Each item gets a code, and each basket becomes a sorted list of the codes that
   may be frequent. The other codes are higher, and serve only to tell the basket's size. #}

{# Returns the search with its items and baskets coded. #}
{% macro with_codes(job, search) %}
    {% set db, baskets = job.db, search.baskets %}
    {% set coded = sqlassoc.coded_items(sqlassoc.counts_of_items(job, baskets), baskets, search.thresholds) %}
    {% set items = sqlassoc.small_table(db, "code items", coded) %}
    {% set totals = sqlassoc.fetch_row(db, "count items", sqlassoc.item_totals(items, baskets.n_baskets)) %}
    {% set coding = sqlassoc.basket_coding(items, totals.n_codes, totals.n_all, baskets.is_sized is not none) %}
    {% set merges = sqlassoc.merging_pays(baskets, totals) %}
    {% set parts = [] %}
    {% for conditions in sqlassoc.basket_slices(job, baskets.n_rows, sqlassoc.parts_to_gather_in(db, baskets.n_rows)) %}
        {% set shares = [] %}
        {% for condition in conditions %}
            {% set sized = sqlassoc.sized_baskets(baskets.counted_rows, baskets.row_keys, coding, condition) %}
            {% do shares.append(sqlassoc.weighted_lists(sized, ["segment", "size"], search.count_type, merges)) %}
        {% endfor %}
        {% do parts.append(sqlassoc.work_table(db, "code baskets", sqlassoc.side_by_side(db, shares))) %}
    {% endfor %}
    {% set candidates = "(select * from " ~ items ~ " where code < " ~ totals.n_codes ~ ")" %}
    {% set lists = {"table": sqlassoc.dialect("if_few", sqlassoc.together(parts), baskets.n_baskets), "parts": parts} %}
    {% do return(dict(search, all_items=items, coded_items=candidates, n_codes=totals.n_codes, n_items=totals.n_items,
        coded_baskets=lists, next_id=totals.n_codes)) %}
{% endmacro %}

{# Returns the query of the `item_counts`. The engine would unpack packed baskets in a single process. #}
{% macro counts_of_items(job, baskets) %}
    {% set conditions = sqlassoc.basket_slices(job, baskets.n_rows)[0] if job.input.packed else [] %}
    {% if conditions | length < 2 %}{% do return(sqlassoc.item_counts(baskets)) %}{% endif %}
    {% set shares = [] %}
    {% for condition in conditions %}
        {% do shares.append(sqlassoc.item_counts(baskets, condition)) %}
    {% endfor %}
    {% do return(sqlassoc.summed_item_counts(sqlassoc.side_by_side(job.db, shares))) %}
{% endmacro %}

{# Returns how baskets are to be coded.
     table          all items: (code, segment, item, is_sized)
     first_rare     the lowest code that is left out of the lists
     has_rare       whether any item has such a code
     code_type      an integer type that holds any code
     has_unsized    whether any item does not count towards a basket's size #}
{% macro basket_coding(table, first_rare, n_all, has_unsized) %}
    {% do return({
        "table": table, "first_rare": first_rare, "has_rare": n_all > first_rare,
        "code_type": "smallint" if n_all < 2 ** 15 else "integer", "has_unsized": has_unsized,
    }) %}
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

{# Yields how many rows each item has in the baskets that meet a condition: (segment, item, n_rows). #}
{% macro item_counts(baskets, condition=none) -%}
{%- set by = "segment, " if "segment" in baskets.row_keys else "" -%}
select {{ by or "0 as segment, " }}item, count(*) as n_rows
from {{ baskets.counted_rows }} as source_rows
where item is not null and {{ sqlassoc.has_basket(baskets.row_keys) }} {{ "and " ~ condition if condition }}
group by {{ by }}item
{%- endmacro %}

{% macro summed_item_counts(shares) -%}
select segment, item, cast(sum(n_rows) as bigint) as n_rows from ({{ shares }}) as shares group by segment, item
{%- endmacro %}

{# Yields one row per item of a segment: (code, segment, item, n_rows, min_count, is_candidate, is_sized, then
   the flags). The candidates, which may be frequent, come first. Within a segment their codes rise from the
   commonest item, and those in focus come last. Repeated rows are counted too, so level 1 may have fewer. #}
{% macro coded_items(counts, baskets, thresholds) -%}
{%- set focus = [baskets.focus ~ " asc"] if baskets.focus else [] -%}
{%- set order = ["is_candidate desc", "segment asc"] + focus + ["n_rows desc"] -%}
select cast(row_number() over (order by {{ order | join(", ") }}) - 1 as integer) as code, *
from (
    select items.*, min_count, n_rows >= greatest(min_count, {{ thresholds.min_count }}) as is_candidate,
        {{ baskets.is_sized or "true" }} as is_sized
        {%- for flag, condition in baskets.item_flags.items() %}, {{ condition }} as {{ flag }}{% endfor %}
    from ({{ counts }}) as items
    join {{ thresholds.segments }} as segments on segments.segment = items.segment
) as counted
{%- endmacro %}

{# Yields one row: (n_all, n_codes, n_items, surprise): all items, the candidates, all that one segment has, and
   the bits that it takes to name a basket's candidates, were they independent. #}
{% macro item_totals(items, n_baskets) -%}
{%- set share = "least(" ~ sqlassoc.dialect("double", "n_rows") ~ " / " ~ [n_baskets, 1] | max ~ ", 1)" -%}
select cast(coalesce(sum(n_items), 0) as bigint) as n_all, cast(coalesce(sum(n_codes), 0) as bigint) as n_codes,
    coalesce(max(n_items), 0) as n_items, coalesce(sum(surprise), 0) as surprise
from (
    select count(*) as n_items, count(case when is_candidate then 1 end) as n_codes,
        -sum(case when is_candidate then {{ share }} * ln({{ share }}) end) / ln(2e0) as surprise
    from {{ items }} as items
    group by segment
) as segments
{%- endmacro %}

{# Yields one row per basket that holds any of the `items`: (the columns `kept`, the `aggregates` by name, list).
   The list holds its codes, ascending. #}
{% macro gathered_baskets(rows, keys, items, kept=[], aggregates={}) -%}
select {% for column in kept + aggregates | list %}{{ column }}, {% endfor -%}
    {{ sqlassoc.dialect("ascending", "list") }} as list
from ({{ sqlassoc.codes_of_baskets(rows, keys, items, kept, aggregates) }}) as unsorted
{%- endmacro %}

{# The same for the baskets that meet a condition, with lists that may not be in order yet. #}
{% macro codes_of_baskets(rows, keys, items, kept, aggregates, code_type="integer", condition=none) -%}
{%- set columns = kept + aggregates | list -%}
select {% for column in columns %}{{ column }}, {% endfor %}{{ sqlassoc.dialect("without_repeats", "codes") }} as list
from (
    select {% for column in kept %}{{ column }}, {% endfor %}
        {%- for name, aggregate in aggregates.items() %}{{ aggregate }} as {{ name }}, {% endfor %}
        {{ sqlassoc.dialect("list_of_codes", "cast(code as " ~ code_type ~ ")") }} as codes
    from {{ rows }} as source_rows
    join ({{ sqlassoc.items_to_join(items, ["is_sized"] if "n_sized" in aggregates else []) }}) as items
        on coded_item = item {{ "and coded_segment = segment" if "segment" in keys }}
    where {{ sqlassoc.has_basket(keys) }} {{ "and " ~ condition if condition }}
    group by {{ (keys + kept) | unique | join(", ") }}
) as gathered
{%- endmacro %}

{% macro items_to_join(items, more) -%}
select {{ (["code", "item as coded_item", "segment as coded_segment"] + more) | join(", ") }} from {{ items }} as items
{%- endmacro %}

{# Yields one row per basket with an item: (segment, size, list). Its size is its number of different items. #}
{% macro sized_baskets(rows, keys, coding, condition=none) -%}
{%- set kept = ["segment"] if "segment" in keys else [] -%}
{%- set aggregates = {"n_sized": "count(distinct case when is_sized then code end)"} if coding.has_unsized else {} -%}
{%- set candidates = sqlassoc.dialect("codes_below", "list", coding.first_rare) if coding.has_rare else "list" -%}
select {{ "segment" if kept else "0 as segment" }},
    cast({{ "n_sized" if coding.has_unsized else sqlassoc.dialect("length", "list") }} as integer) as size,
    {{ sqlassoc.dialect("ascending", candidates) }} as list
from ({{ sqlassoc.codes_of_baskets(rows, keys, coding.table, kept, aggregates, coding.code_type, condition) }}) as whole
{%- endmacro %}

{# Yields the first lists, from a query of baskets: (the columns `kept`, prefix, list, weight). The prefix is the
   empty itemset, -1. If it `merges`, equal baskets become one list, whose weight is their number. #}
{% macro weighted_lists(baskets, kept, count_type, merges=true) -%}
{%- set columns = kept | join(", ") ~ (", " if kept else "") -%}
select {{ columns }}-1 as prefix, list, cast({{ "count(*)" if merges else 1 }} as {{ count_type }}) as weight
from ({{ baskets }}) as baskets
{%- if merges %}
group by {{ columns }}list
{%- endif %}
{%- endmacro %}
