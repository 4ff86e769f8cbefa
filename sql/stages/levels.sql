{# Counting. run.levels holds {table, size} for each length so far, and run.lists the table that
   the next level is counted from, or none when nothing is left.
   With antecedent or consequent, run.focus flags the items of one of them, and only itemsets that
   hold such an item are mined. #}

{% macro count_first_level(run) -%}
{%- set options = run.options -%}
{%- do sqlassoc.read_thresholds(run) -%}
{%- do run.update(levels=[], count_type="integer" if run.n_baskets < 2 ** 31 else "bigint",
    focus="in_consequent" if options.consequent else "in_antecedent" if options.antecedent else none) -%}
{%- do run.update(keeps_all_subsets=not (run.focus or options.hierarchy)) -%}
{%- do sqlassoc.code_baskets(run) -%}
{#- In dense data the commonest items alone show that a threshold is far too low. -#}
{%- set together = sqlassoc.fetch_rows(run, "probe the commonest items", sqlassoc.commonest_together(run.baskets))
    if run.keeps_all_subsets and not run.by else [] -%}
{%- if sqlassoc.raise_threshold_ahead(run, together) %}{% do sqlassoc.code_baskets(run) %}{% endif -%}
{%- set level = sqlassoc.materialize(run, "count level 1",
    sqlassoc.admitted(run, sqlassoc.frequent_items(run.baskets, run.min_count, run.count_type))) -%}
{%- do run.levels.append({"table": level, "size": sqlassoc.row_count(run, level) | int}) -%}
{%- do run.update(n_candidates=run.n_codes ** 2 // 2) -%}
{%- if not run.levels[0].size -%}
    {%- do run.update(largest_count=sqlassoc.fetch_rows(run, "find the largest count",
        sqlassoc.largest_item_count(run.counted_rows, run.keys_in_rows))[0].n_baskets) -%}
{%- endif -%}
{%- if not (options.value or options.top_k) %}{% do sqlassoc.discard(run, [run.rows]) %}{% endif -%}
{%- do sqlassoc.check_levels_fit(run) -%}
{%- do sqlassoc.check_subsets_fit(run, together | selectattr("n_baskets", "ge", run.min_count) | map(attribute="length") | max | default(0)) -%}
{%- do sqlassoc.tune(run, "counting") -%}
{%- do sqlassoc.continue_with(run, none if not run.levels[0].size or options.max_length == 1
    else sqlassoc.materialize(run, "keep the baskets in focus", sqlassoc.lists_ending_in(run.baskets, sqlassoc.codes_in_focus(run))) if run.focus
    else run.baskets) -%}
{%- endmacro %}

{% macro code_baskets(run) -%}
{%- set flags = {} -%}
{%- for side in ["antecedent", "consequent"] if run.options[side] -%}
    {%- do flags.update({"in_" ~ side: sqlassoc.is_named(run, run.options[side])}) -%}
{%- endfor -%}
{%- set items = sqlassoc.materialize(run, "code items",
    sqlassoc.coded_items(run.counted_rows, run.keys_in_rows, run.segments, run.min_count, flags, run.focus)) -%}
{%- do run.update(sqlassoc.fetch_rows(run, "count items", sqlassoc.item_totals(items, run.n_baskets))[0]) -%}
{%- set n_parts = (run.n_rows - 1) // sqlassoc.dialect("rows_at_once", run) | int + 1 if run.n_rows > 500000 else 1 -%}
{%- set merges = sqlassoc.merges_baskets(run) -%}
{%- set parts = [] -%}
{%- for part in range(n_parts) -%}
    {%- do parts.append(sqlassoc.materialize(run, "code baskets", sqlassoc.coded_baskets(run.counted_rows, run.keys_in_rows, items,
        code_type="smallint" if run.n_codes < 2 ** 15 else "integer", count_type=run.count_type, part=[part, n_parts], merges=merges))) -%}
{%- endfor -%}
{%- do run.update(coded_items=items, item_flags=flags | list, next_id=run.n_codes, baskets=sqlassoc.together(parts)) -%}
{%- if run.options.hierarchy -%}
    {%- do run.update(relatives=sqlassoc.materialize(run, "code the hierarchy", sqlassoc.related_codes(items, run.ancestors))) -%}
{%- endif -%}
{%- endmacro %}

{# Yields nothing if merging equal baskets would cost more than it can save: where they are many, short, and
   fewer than the baskets that their items make likely. #}
{% macro merges_baskets(run) -%}
{%- set pairs = [] -%}
{%- for row in run.size_counts %}{% do pairs.append(row.n_rows * row.size // 2) %}{% endfor -%}
{{ "yes" if run.n_rows < 500000 or run.n_codes < 200 or pairs | sum > 50 * run.n_rows or 2 ** [run.surprise, 64] | min < run.n_baskets }}
{%- endmacro %}

{# Yields the itemsets of a query that also pass their own segment's threshold and the hierarchy. #}
{% macro admitted(run, query, parents=none) -%}
{%- set query = sqlassoc.frequent_in_segment(query, run.coded_items) if run.by else query -%}
{{ sqlassoc.unrelated_itemsets(query, parents, run.relatives) if parents and run.options.hierarchy else query }}
{%- endmacro %}

{% macro count_next_level(run) -%}
{%- set length = run.levels | length + 1 -%}
{%- set table, parents = run.lists, run.levels[-1] -%}
{%- set lists = sqlassoc.dialect("spread", table, run.n_lists) -%}
{%- set level = {"table": none, "size": 0} -%}
{%- set queries, parts = [], [] -%}
{%- do sqlassoc.plan_counting(run, lists, ["a in (" ~ sqlassoc.codes_in_focus(run) ~ ")"] if run.focus and length == 2 else [], queries) -%}
{%- do run.levels.append(level) -%}
{%- for query in queries -%}
    {%- do parts.append(sqlassoc.materialize(run, "count level " ~ length, sqlassoc.numbered_itemsets(
        sqlassoc.admitted(run, sqlassoc.extended_itemsets(query, parents.table, run.min_count), parents.table),
        run.next_id, run.count_type))) -%}
    {%- set size = sqlassoc.row_count(run, parts[-1]) | int -%}
    {%- do level.update({"table": sqlassoc.together(parts), "size": level.size + size}) -%}
    {%- do run.update({"next_id": run.next_id + size}) -%}
    {%- if sqlassoc.raise_chosen_threshold(run) %}{% do parts.clear() %}{% do parts.append(level.table) %}{% endif -%}
    {%- do sqlassoc.check_levels_fit(run) -%}
{%- endfor -%}
{%- do run.update(n_candidates=sqlassoc.fetch_rows(run, "count candidates", sqlassoc.sibling_pairs(level.table))[0].n | int
    if run.n_pairs > 200000 and length != run.options.max_length else level.size * run.n_codes // 2) -%}

{#- A longer itemset needs this many subsets on this level. In order, the lists are counted within the cache. -#}
{%- set lists = sqlassoc.materialize(run, "project level " ~ length, sqlassoc.projected_lists(
        lists, parents.table, level.table, run.n_codes, sqlassoc.mask_width(run.n_codes, parents.size) | int, run.count_type,
        by_prefix=run.n_pairs > 10000000 and run.n_candidates > 300000 and sqlassoc.dialect("counts_faster_in_order")))
    if level.size >= (length if run.focus else length + 1) and length != run.options.max_length else none -%}
{%- if table != run.baskets or not run.options.negative %}{% do sqlassoc.discard(run, [table]) %}{% endif -%}
{#- A raised threshold may have emptied earlier levels too. -#}
{%- for emptied in run.levels[1:] if not emptied.size %}{% do run.levels.pop() %}{% endfor -%}
{%- do sqlassoc.continue_with(run, lists) -%}
{%- endmacro %}

{# Sets the lists for the next level if they hold any pair, or else concludes. #}
{% macro continue_with(run, lists) -%}
{%- do run.update({"lists": none}) -%}
{%- if lists -%}
    {%- set totals = sqlassoc.fetch_rows(run, "size up the next level",
        sqlassoc.list_totals(lists, run.min_count, run.coded_items if run.by else none))[0] -%}
    {%- do run.update(totals, lists=lists if totals.n_pairs else none, n_pairs=totals.n_pairs | int) -%}
    {%- if run.keeps_all_subsets %}{% do sqlassoc.check_subsets_fit(run, run.levels | length - 1 + totals.longest_frequent) %}{% endif -%}
{%- endif -%}
{%- if not run.lists %}{% do sqlassoc.conclude_levels(run) %}{% endif -%}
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
            run.coded_items, run.item_is_text, run.item_flags))}) -%}
{%- endfor -%}
{%- endmacro %}
