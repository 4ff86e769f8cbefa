{# max_itemsets, max_rules and max_pairs. Each is checked as early as the counts allow. #}

{# Yields the number of ways to choose k of n. #}
{% macro choose(n, k) -%}
{%- set ways = [1] -%}
{%- for taken in range(k) %}{% do ways.append(ways[-1] * (n - taken) // (taken + 1)) %}{% endfor -%}
{{ ways[-1] }}
{%- endmacro %}

{# Yields the rules that one itemset gives before confidence is looked at. #}
{% macro rules_per_itemset(run, length) -%}
{%- set ways = [1] -%}
{%- for taken in range([length - 1, run.options.max_consequent or length] | min) -%}
    {%- do ways.append(ways[-1] * (length - taken) // (taken + 1)) -%}
{%- endfor -%}
{{ ways[1:] | sum }}
{%- endmacro %}

{# Fails if levels of these sizes are too large. Rules count here only if none will be filtered. #}
{% macro check_sizes(run, sizes) -%}
{%- set rules = [] -%}
{%- for size in sizes -%}
    {%- do rules.append(0 if run.options.min_confidence or run.focus else size * sqlassoc.rules_per_itemset(run, loop.index) | int) -%}
    {%- if sizes[:loop.index] | sum > run.options.max_itemsets -%}
        {%- do sqlassoc.refuse_size(run, "itemsets", sqlassoc.length_that_fits(run, loop.index - 1) | int) -%}
    {%- elif rules | sum > run.options.max_rules -%}
        {%- do sqlassoc.refuse_size(run, "rules", sqlassoc.length_that_fits(run, loop.index - 1) | int) -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}

{% macro check_levels_fit(run) -%}
{%- do sqlassoc.check_sizes(run, run.levels | map(attribute="size") | list) -%}
{%- endmacro %}

{# An itemset of `length` items is known to be frequent, so all of its subsets will be. #}
{% macro check_subsets_fit(run, length) -%}
{%- if not run.threshold_is_chosen -%}
    {%- set sizes = run.levels | map(attribute="size") | list -%}
    {%- for longer in range(sizes | length + 1, [length, run.options.max_length or 64, 64] | min + 1) -%}
        {%- do sizes.append(sqlassoc.choose(length, longer) | int) -%}
    {%- endfor -%}
    {%- do sqlassoc.check_sizes(run, sizes) -%}
{%- endif -%}
{%- endmacro %}

{# Yields a max_length, at most `longest`, that is sure to fit. Levels not yet counted are taken
   at their largest: an itemset has a subset for each of its items, and a subset one extension an item. #}
{% macro length_that_fits(run, longest) -%}
{%- set sizes = run.levels[:longest] | map(attribute="size") | list -%}
{%- set rules = [] -%}
{%- for length in range(1, longest + 1) -%}
    {%- if length > sizes | length -%}
        {%- set most = sizes[-1] * (sizes[0] - length + 1) // length -%}
        {%- do sizes.append([most, run.get("n_pairs", most)] | min if length == run.levels | length + 1 else most) -%}
    {%- endif -%}
    {%- do rules.append(sizes[length - 1] * sqlassoc.rules_per_itemset(run, length) | int) -%}
    {%- if sizes[:length] | sum > run.options.max_itemsets or rules | sum > run.options.max_rules -%}
        {%- do rules.pop() -%}
        {%- break -%}
    {%- endif -%}
{%- endfor -%}
{{ rules | length }}
{%- endmacro %}

{% macro refuse_size(run, what, length_that_fits) -%}
{%- set limit = "max_" ~ what -%}
{%- set remedies = ["raise the threshold (min_support or min_count)"] -%}
{%- if what == "rules" -%}
    {%- do remedies.append("raise min_confidence") -%}
    {%- if run.options.max_consequent != 1 %}{% do remedies.append("lower max_consequent") %}{% endif -%}
{%- endif -%}
{%- do sqlassoc.fail("limit",
    "At a threshold of " ~ sqlassoc.number(run.min_count) ~ " of " ~ sqlassoc.number(run.n_baskets)
    ~ " baskets" ~ (" (in the smallest segment)" if run.by else "") ~ " there are more than " ~ sqlassoc.number(run.options[limit]) ~ " " ~ what ~ " (" ~ limit
    ~ "), so nothing was stored. "
    ~ ("max_length=" ~ length_that_fits ~ " would fit. Or " if length_that_fits > 1 else "Lower max_length, ")
    ~ remedies | join(", ") ~ ", or raise " ~ limit ~ "." ~ (sqlassoc.small_segments(run) if run.by else "")) -%}
{%- endmacro %}

{# Yields a sentence that names the segments where a few baskets make an itemset frequent. #}
{% macro small_segments(run) -%}
{%- set names = sqlassoc.segment_names(run, "min_count < 5 and min_count <= " ~ 2 * run.min_count) -%}
{%- if names %} The threshold is under 5 baskets in the segments {{ names }}: set min_count, which holds in each segment.
{%- endif -%}
{%- endmacro %}

{% macro check_pairs_fit(run) -%}
{%- set n_items = run.levels[0].size -%}
{%- if run.options.negative and n_items * (n_items - 1) // 2 // (run.n_segments or 1) > run.options.max_rules -%}
    {%- do sqlassoc.fail("limit", "With negative, the " ~ sqlassoc.number(n_items) ~ " frequent items make more than "
        ~ sqlassoc.number(run.options.max_rules) ~ " pairs (max_rules), so nothing was stored."
        ~ " Raise the threshold (min_support or min_count), or raise max_rules.") -%}
{%- endif -%}
{%- endmacro %}

{# Fails if a level has too many pairs to go through. The work on a basket grows with the square of its size, so a
   few long ones can outweigh millions of ordinary ones. Level 2 has nothing to prune by yet, so there the pairs may
   also be too many different ones to keep a count of. #}
{% macro check_counting_fits(run, n_pairs, n_different) -%}
{%- set is_first = run.levels | length == 1 -%}
{%- set with_focus = run.n_rows * run.options[run.focus[3:]] | length if run.focus and is_first else n_pairs -%}
{%- set n_pairs = [n_pairs, with_focus] | min -%}
{%- set limit = run.options.max_pairs or [5 * 10 ** 9, 1000 * run.n_rows] | max -%}
{%- set limit_on_different = run.options.max_pairs or [5 * 10 ** 7, 50 * run.n_rows] | max -%}
{%- if n_pairs > limit -%}
    {%- do sqlassoc.refuse_pairs(run, sqlassoc.number(n_pairs) ~ " pairs", limit, n_pairs) -%}
{%- elif is_first and [n_different, n_pairs] | min > limit_on_different -%}
    {%- do sqlassoc.refuse_pairs(run, sqlassoc.number([n_different, n_pairs] | min) ~ " different pairs",
        limit_on_different, n_pairs) -%}
{%- endif -%}
{%- endmacro %}

{% macro refuse_pairs(run, found, limit, enough) -%}
{%- do sqlassoc.fail("limit", "Level " ~ (run.levels | length + 1) ~ " has up to " ~ found
    ~ " of items to count, over the limit of " ~ sqlassoc.number(limit) ~ " (max_pairs), so nothing was stored."
    ~ " The longest basket has " ~ sqlassoc.counted(run.size_counts[0].size, "row")
    ~ ". Leave out long baskets with max_basket_size, raise the threshold (min_support or min_count),"
    ~ " or set max_pairs to " ~ enough ~ " or more.") -%}
{%- endmacro %}
