{# The support threshold, as a number of baskets: run.min_count. #}

{# With no threshold given, start at 0.1% and two baskets, for `raise_chosen_threshold` to raise. #}
{% macro set_threshold(run) -%}
{%- set options = run.options -%}
{%- set is_chosen = options.min_support is none and options.min_count is none -%}
{%- do run.update({"threshold_is_chosen": is_chosen, "min_count": [
    [2, run.n_baskets] | min if is_chosen else options.min_count or 1,
    sqlassoc.least_count(0.001 if is_chosen else options.min_support or 0, run.n_baskets) | int,
] | max}) -%}
{%- endmacro %}

{# Yields the least count whose share of n reaches `share`. It divides, as the views do:
   multiplying would ask for 8 baskets of 100 at 0.07. #}
{% macro least_count(share, n) -%}
{%- set near = (share * n) | int -%}
{%- for count in range([near - 1, 1] | max, near + 3) if not n or count / n >= share -%}
    {{- count if loop.first -}}
{%- endfor -%}
{%- endmacro %}

{# Raises a chosen threshold, and yields something, if the subsets of the commonest items are
   enough to show that `raise_chosen_threshold` would have to. `together` has their joint counts. #}
{% macro raise_threshold_ahead(run, together) -%}
{%- for row in together if run.threshold_is_chosen and run.min_count <= row.n_baskets -%}
    {%- set subsets = [] -%}
    {%- for length in range(2, [row.length, run.options.max_length or row.length] | min + 1) -%}
        {%- do subsets.append(sqlassoc.choose(row.length, length) | int) -%}
    {%- endfor -%}
    {%- if subsets | sum > 10000 -%}
        {%- do run.update(min_count=[row.n_baskets + 1, run.n_baskets] | min) -%}
        yes
        {%- break -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{# Raises a chosen threshold until at most 10,000 itemsets of two or more items are left. Longer
   itemsets are only rarer, so what was counted at a lower threshold stays right once filtered. #}
{% macro raise_chosen_threshold(run) -%}
{%- set most = [10000, run.options.max_itemsets - run.levels[0].size] | min -%}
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
{%- endif -%}
{%- endmacro %}
