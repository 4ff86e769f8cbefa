{# The support threshold, in baskets. Each segment has its own in run.segments, and run.min_count is the lowest.
   Where it is chosen from the data, it starts low and rises whenever a segment's itemsets outgrow their room. #}

{# The itemsets of two or more items that a chosen threshold leaves a segment: enough to explore, and quick. #}
{% macro usual_room() %}10000{% endmacro %}

{# Past 100 segments they share this many, so that a run with no threshold stays quick however many there are. #}
{% macro room_of_all_segments() %}1000000{% endmacro %}

{# run.floors are the thresholds that a search for the top_k may go down to. #}
{% macro set_thresholds(run) -%}
{%- set options, sizes = run.options, sqlassoc.segment_sizes(run.sizes, run.by_keys) -%}
{%- set given = sqlassoc.thresholded_segments(sizes, run.by_keys, options.min_support or 0, options.min_count or 1) -%}
{%- set is_open = options.min_support is none and options.min_count is none -%}
{#- One basket is no pattern, unless it is all that the user gave. -#}
{%- set lowest = sqlassoc.thresholded_segments(sizes, run.by_keys, 0.001, 2 if run.by else "least(2, n)") -%}
{%- do run.update(floors="(" ~ given ~ ")", widening=1, threshold_is_chosen=is_open or sqlassoc.is_searching(run),
    segments=sqlassoc.materialize(run, "set the threshold", lowest if is_open else given)) -%}
{%- endmacro %}

{# Sets run.n_segments, run.min_count and run.room, a segment's room before a search for the top_k widens it. #}
{% macro read_thresholds(run) -%}
{%- do run.update(sqlassoc.fetch_rows(run, "read the threshold", sqlassoc.threshold_totals(run.segments))[0]) -%}
{%- set share = sqlassoc.room_of_all_segments() | int // [run.n_segments, 1] | max -%}
{%- do run.update(room=[[sqlassoc.usual_room() | int, share] | min, 1] | max) -%}
{%- endmacro %}

{# Raises a chosen threshold, and yields something, if the subsets of the commonest items are
   enough to show that `raise_chosen_threshold` would have to. `together` has their joint counts. #}
{% macro raise_threshold_ahead(run, together) -%}
{%- for row in together if run.threshold_is_chosen and run.min_count <= row.n_baskets -%}
    {%- set subsets = [] -%}
    {%- for length in range(2, [row.length, run.options.max_length or row.length] | min + 1) -%}
        {%- do subsets.append(sqlassoc.choose(row.length, length) | int) -%}
    {%- endfor -%}
    {%- if subsets | sum > run.room * run.widening -%}
        {%- do run.update(min_count=[row.n_baskets + 1, run.n_baskets] | min) -%}
        yes
        {%- break -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{# Raises each chosen threshold until its segment's itemsets fit their room, and yields something if it had to.
   Longer itemsets are only rarer, so what was counted at a lower threshold stays right once filtered. #}
{% macro raise_chosen_threshold(run) -%}
{%- set allowed = [run.options.max_itemsets - run.levels[0].size, 0] | max // [run.n_segments, 1] | max -%}
{%- set narrow, wide = [run.room, allowed] | min, [run.room * run.widening, allowed] | min -%}
{%- set longer = run.levels[1:] -%}
{%- if run.threshold_is_chosen and longer | sum(attribute="size") > (narrow if run.by else wide) -%}
    {%- set itemsets = sqlassoc.together(longer | map(attribute="table") | list) -%}
    {%- set room = "case when " ~ sqlassoc.is_small_segment(run) ~ " then " ~ narrow ~ " else " ~ wide ~ " end" -%}
    {%- set cuts = sqlassoc.materialize(run, "choose the threshold",
        sqlassoc.counts_past_room(itemsets, run.coded_items, run.segments, room)) -%}
    {%- if sqlassoc.row_count(run, cuts) | int -%}
        {%- do sqlassoc.raise_thresholds_over(run, cuts) -%}
        yes
    {%- endif -%}
{%- endif -%}
{%- endmacro %}

{% macro raise_thresholds_over(run, cuts) -%}
{%- set step = "raise the threshold" -%}
{%- do run.update(segments=sqlassoc.materialize(run, step, sqlassoc.raised_segments(run.segments, run.by_keys, cuts))) -%}
{%- do sqlassoc.read_thresholds(run) -%}
{%- if run.n_left == 0 %}{% do sqlassoc.check_items_vary(run) %}{% endif -%}
{%- do run.update(coded_items=sqlassoc.materialize(run, step,
    sqlassoc.items_with_thresholds(run.coded_items, run.item_flags, run.segments))) -%}
{%- for level in run.levels -%}
    {%- set table = sqlassoc.materialize(run, step,
        sqlassoc.frequent_in_segment("select * from " ~ level.table ~ " as level", run.coded_items)) -%}
    {%- do sqlassoc.discard(run, [level.table]) -%}
    {%- do level.update({"table": table, "size": sqlassoc.row_count(run, table) | int}) -%}
{%- endfor -%}
{%- endmacro %}

{# No threshold is high enough, as the items that are in every basket fill the room alone.
   A search for the top_k first tries once more, with a wider one. #}
{% macro check_items_vary(run) -%}
{%- set most_named = 30 -%}
{%- if not sqlassoc.is_searching(run) or run.widening > 1 -%}
    {%- set items = sqlassoc.fetch_rows(run, "list the items of every basket",
        sqlassoc.items_in_every_basket(run.levels[0].table, run.coded_items, run.segments)) -%}
    {%- set names = items | map(attribute="item") | sort(case_sensitive=true) -%}
    {%- do sqlassoc.fail("limit", "No threshold leaves few enough itemsets, as these items are in every basket"
        ~ (" of a segment" if run.by else "") ~ ": " ~ sqlassoc.shown(names[:most_named])[1:-1]
        ~ (" and " ~ sqlassoc.number(names | length - most_named) ~ " more" if names[most_named:] else "")
        ~ ". Nothing was stored. Leave them out with exclude, or set max_length.") -%}
{%- endif -%}
{%- endmacro %}
