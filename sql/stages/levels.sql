{# Counting. run.levels holds {table, size} for each length so far, and run.lists the table that
   the next level is counted from, or none when nothing is left. #}

{% macro count_first_level(run) -%}
{#- A DuckDB transaction sees one state of a table. Any other source could differ between reads. -#}
{%- set rows = "(" ~ run.rows_query ~ ")"
    if run.source_is_table and not run.options.where and sqlassoc.dialect("transaction_is_snapshot")
    else sqlassoc.materialize(run, "copy the source", run.rows_query) -%}
{%- set keys = run.basket_keys -%}
{%- do run.update(sqlassoc.fetch_rows(run, "count baskets", sqlassoc.source_totals(rows, keys))[0]) -%}
{%- do run.update({"count_type": "integer" if run.n_baskets < 2 ** 31 else "bigint", "levels": []}) -%}
{%- do sqlassoc.set_threshold(run) -%}

{%- do sqlassoc.code_baskets(run, rows) -%}
{#- In dense data the commonest items alone show that a threshold is far too low. -#}
{%- set together = sqlassoc.fetch_rows(run, "probe the commonest items", sqlassoc.commonest_together(run.baskets)) -%}
{%- if sqlassoc.raise_threshold_ahead(run, together) %}{% do sqlassoc.code_baskets(run, rows) %}{% endif -%}
{%- set level = sqlassoc.materialize(run, "count level 1",
    sqlassoc.frequent_items(run.baskets, run.min_count, run.count_type)) -%}
{%- do run.levels.append({"table": level, "size": sqlassoc.row_count(run, level) | int}) -%}
{%- if not run.levels[0].size -%}
    {%- do run.update({"largest_count": sqlassoc.fetch_rows(run, "find the largest count",
        sqlassoc.largest_item_count(rows, keys))[0].n_baskets}) -%}
{%- endif -%}
{%- do sqlassoc.discard(run, [rows]) -%}
{%- do sqlassoc.check_levels_fit(run) -%}
{%- do sqlassoc.continue_with(run, run.baskets if run.levels[0].size and run.options.max_length != 1 else none) -%}
{%- do sqlassoc.check_subsets_fit(run, together | selectattr("n_baskets", "ge", run.min_count) | map(attribute="length") | max | default(0)) -%}
{%- endmacro %}

{% macro code_baskets(run, rows) -%}
{%- set items = sqlassoc.materialize(run, "code items", sqlassoc.coded_items(rows, run.basket_keys, run.min_count)) -%}
{%- do run.update(sqlassoc.fetch_rows(run, "count items", sqlassoc.item_totals(items))[0]) -%}
{%- set n_parts = (run.n_rows - 1) // sqlassoc.dialect("rows_at_once", run) | int + 1 if run.n_rows > 500000 else 1 -%}
{%- set parts = [] -%}
{%- for part in range(n_parts) -%}
    {%- do parts.append(sqlassoc.materialize(run, "code baskets", sqlassoc.coded_baskets(rows, run.basket_keys, items,
        "smallint" if run.n_codes < 2 ** 15 else "integer", run.count_type, part, n_parts))) -%}
{%- endfor -%}
{%- do run.update(coded_items=items, next_id=run.n_codes, baskets=sqlassoc.together(parts)) -%}
{%- endmacro %}

{% macro count_next_level(run) -%}
{%- set length = run.levels | length + 1 -%}
{%- set table, parents = run.lists, run.levels[-1] -%}
{%- set lists = sqlassoc.dialect("spread", table, run.n_lists) -%}
{%- set level = {"table": none, "size": 0} -%}
{%- set queries, parts = [], [] -%}
{%- do sqlassoc.plan_counting(run, lists, queries) -%}
{%- do run.levels.append(level) -%}
{%- for query in queries -%}
    {%- do parts.append(sqlassoc.materialize(run, "count level " ~ length,
        sqlassoc.numbered_itemsets(query, parents.table, run.next_id, run.count_type))) -%}
    {%- set size = sqlassoc.row_count(run, parts[-1]) | int -%}
    {%- do level.update({"table": sqlassoc.together(parts), "size": level.size + size}) -%}
    {%- do run.update({"next_id": run.next_id + size}) -%}
    {%- do sqlassoc.raise_chosen_threshold(run) -%}
    {%- do sqlassoc.check_levels_fit(run) -%}
{%- endfor -%}

{#- A longer itemset needs length + 1 subsets on this level. -#}
{%- if level.size > length and length != run.options.max_length -%}
    {%- do sqlassoc.continue_with(run, sqlassoc.materialize(run, "project level " ~ length,
        sqlassoc.projected_lists(lists, parents.table, level.table, run.n_codes,
            sqlassoc.mask_width(run.n_codes, parents.size) | int, run.count_type,
            by_prefix=run.n_pairs > 10000000 and sqlassoc.dialect("counts_faster_in_order")))) -%}
{%- else -%}
    {%- do sqlassoc.continue_with(run, none) -%}
{%- endif -%}
{%- if length > 2 or not run.options.negative %}{% do sqlassoc.discard(run, [table]) %}{% endif -%}
{%- if not level.size %}{% do run.levels.pop() %}{% endif -%}
{%- endmacro %}

{# Sets the lists for the next level, if they hold any pair. #}
{% macro continue_with(run, lists) -%}
{%- do run.update({"lists": none}) -%}
{%- if lists -%}
    {%- set totals = sqlassoc.fetch_rows(run, "size up the next level", sqlassoc.list_totals(lists, run.min_count))[0] -%}
    {%- do run.update(totals, lists=lists if totals.n_pairs else none, n_pairs=totals.n_pairs | int) -%}
    {%- do sqlassoc.check_subsets_fit(run, run.levels | length - 1 + totals.longest_frequent) -%}
{%- endif -%}
{%- endmacro %}

{# Yields the bits in a mask: a power of two, and at most 128 MB over all the masks of a level. #}
{% macro mask_width(n_codes, n_masks) -%}
{%- for power in range(6, 14) if 2 ** power >= n_codes or 2 ** power * n_masks > 2 ** 29 or power == 13 -%}
    {{- 2 ** power if loop.first -}}
{%- endfor -%}
{%- endmacro %}

{# Gives each level a `labelled` table. #}
{% macro label_levels(run) -%}
{%- for level in run.levels -%}
    {%- do level.update({"labelled": sqlassoc.materialize(run, "label level " ~ loop.index,
        sqlassoc.labelled_itemsets(sqlassoc.dialect("spread", level.table, level.size), none if loop.first else loop.previtem.labelled,
            run.coded_items, run.item_is_text))}) -%}
{%- endfor -%}
{%- endmacro %}
