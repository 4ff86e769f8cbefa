{# The support threshold, in baskets. Each segment has its own, in run.segments. run.min_count holds
   in all of them: it starts at the lowest, and rises where the threshold is chosen from the data. #}

{# With no threshold given, start at 0.1% and two baskets. run.room is for `raise_chosen_threshold`,
   and run.floors are the thresholds that a search for the top_k may go down to. #}
{% macro set_thresholds(run) -%}
{%- set options, sizes = run.options, sqlassoc.segment_sizes(run.sizes, run.by_keys) -%}
{%- set given = sqlassoc.thresholded_segments(sizes, run.by_keys, options.min_support or 0, options.min_count or 1) -%}
{%- set is_open = options.min_support is none and options.min_count is none -%}
{%- do run.update(floors="(" ~ given ~ ")", room=10000, threshold_is_chosen=is_open or sqlassoc.is_searching(run),
    segments=sqlassoc.materialize(run, "set the threshold",
        sqlassoc.thresholded_segments(sizes, run.by_keys, 0.001, "least(2, n)") if is_open else given)) -%}
{%- endmacro %}

{# Raises a chosen threshold, and yields something, if the subsets of the commonest items are
   enough to show that `raise_chosen_threshold` would have to. `together` has their joint counts. #}
{% macro raise_threshold_ahead(run, together) -%}
{%- for row in together if run.threshold_is_chosen and run.min_count <= row.n_baskets -%}
    {%- set subsets = [] -%}
    {%- for length in range(2, [row.length, run.options.max_length or row.length] | min + 1) -%}
        {%- do subsets.append(sqlassoc.choose(row.length, length) | int) -%}
    {%- endfor -%}
    {%- if subsets | sum > run.room -%}
        {%- do run.update(min_count=[row.n_baskets + 1, run.n_baskets] | min) -%}
        yes
        {%- break -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{# Raises a chosen threshold until at most run.room itemsets of two or more items are left, and yields something
   if it had to. Longer itemsets are only rarer, so what was counted at a lower threshold stays right once filtered. #}
{% macro raise_chosen_threshold(run) -%}
{%- set most = [run.room, run.options.max_itemsets - run.levels[0].size] | min -%}
{%- set longer = run.levels[1:] -%}
{%- if run.threshold_is_chosen and longer | sum(attribute="size") > most -%}
    {%- set first_cut = sqlassoc.fetch_rows(run, "choose the threshold", sqlassoc.count_after_commonest(
        sqlassoc.together(longer | map(attribute="table") | list), most))[0].support_count -%}
    {%- do run.update({"min_count": [first_cut + 1, run.n_baskets] | min}) -%}
    {%- for level in run.levels -%}
        {%- set table = sqlassoc.materialize(run, "raise the threshold",
            "select * from " ~ level.table ~ " as itemsets where support_count >= " ~ run.min_count) -%}
        {%- do level.update({"table": table, "size": sqlassoc.row_count(run, table) | int}) -%}
    {%- endfor -%}
    yes
{%- endif -%}
{%- endmacro %}
