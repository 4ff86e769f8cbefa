{# max_itemsets, max_rules and max_pairs. Each is checked as early as the counts allow. #}

{# Returns how many rules one itemset gives, before confidence is looked at. #}
{% macro rules_per_itemset(options, length) %}
    {% set ways = [] %}
    {% for n_right in sqlassoc.consequent_lengths(options, length) %}
        {% do ways.append(sqlassoc.choose(length, n_right)) %}
    {% endfor %}
    {% do return(ways | sum) %}
{% endmacro %}

{# Returns how many items may stand on the right of the rules of an itemset. #}
{% macro consequent_lengths(options, length) %}
    {% do return(range(1, [length - 1, options.max_consequent or length] | min + 1)) %}
{% endmacro %}

{% macro check_levels_fit(job, search) %}
    {% do sqlassoc.check_sizes(job, search, search.levels | map(attribute="size") | list) %}
{% endmacro %}

{# An itemset of `length` items is known to be frequent, so all of its subsets will be. #}
{% macro check_subsets_fit(job, search, length) %}
    {% if search.thresholds.is_chosen %}{% do return(none) %}{% endif %}
    {% set past_any_limit = 64 %} {# So many items have more subsets than max_itemsets may be. #}
    {% set longest = [length, job.options.max_length or length, past_any_limit] | min %}
    {% set sizes = search.levels | map(attribute="size") | list %}
    {% for longer in range(sizes | length + 1, longest + 1) %}
        {% do sizes.append(sqlassoc.choose(length, longer)) %}
    {% endfor %}
    {% do sqlassoc.check_sizes(job, search, sizes) %}
{% endmacro %}

{# Fails if levels of these sizes are too large. Rules count here only if none will be filtered. #}
{% macro check_sizes(job, search, sizes) %}
    {% set options, rules = job.options, [] %}
    {% set keeps_all_rules = not (options.min_confidence or search.baskets.focus) %}
    {% for size in sizes %}
        {% do rules.append(size * sqlassoc.rules_per_itemset(options, loop.index) if keeps_all_rules else 0) %}
        {% if sizes[:loop.index] | sum > options.max_itemsets %}
            {% do sqlassoc.refuse_size(job, search, "itemsets", sqlassoc.length_that_fits(job, search, loop.index0)) %}
        {% elif rules | sum > options.max_rules %}
            {% do sqlassoc.refuse_size(job, search, "rules", sqlassoc.length_that_fits(job, search, loop.index0)) %}
        {% endif %}
    {% endfor %}
{% endmacro %}

{# Returns a max_length, at most `longest`, that is sure to fit. Levels not yet counted are taken
   at their largest: an itemset has a subset for each of its items, and a subset one extension an item. #}
{% macro length_that_fits(job, search, longest) %}
    {% set sizes, rules = search.levels[:longest] | map(attribute="size") | list, [] %}
    {% for length in range(1, longest + 1) %}
        {% if length > sizes | length %}
            {% set most = sizes[-1] * (sizes[0] - length + 1) // length %}
            {% set is_next = search.lists and length == search.levels | length + 1 %}
            {% do sizes.append([most, search.lists.n_pairs] | min if is_next else most) %}
        {% endif %}
        {% do rules.append(sizes[length - 1] * sqlassoc.rules_per_itemset(job.options, length)) %}
        {% if sizes[:length] | sum > job.options.max_itemsets or rules | sum > job.options.max_rules %}
            {% do return(length - 1) %}
        {% endif %}
    {% endfor %}
    {% do return(longest) %}
{% endmacro %}

{# `what` is itemsets or rules. #}
{% macro refuse_size(job, search, what, length_that_fits) %}
    {% set options, limit = job.options, "max_" ~ what %}
    {% set remedies = ["raise the threshold (min_support or min_count)"] %}
    {% if what == "rules" %}
        {% do remedies.append("raise min_confidence") %}
        {% if options.max_consequent != 1 %}{% do remedies.append("lower max_consequent") %}{% endif %}
    {% endif %}
    {% do sqlassoc.fail("limit", "At a threshold of " ~ sqlassoc.number(search.thresholds.min_count) ~ " of "
        ~ sqlassoc.number(search.baskets.n_baskets) ~ " baskets" ~ (" (in the smallest segment)" if options.by else "")
        ~ " there are more than " ~ sqlassoc.number(options[limit]) ~ " " ~ what ~ " (" ~ limit ~ "),"
        ~ " so nothing was stored. "
        ~ ("max_length=" ~ length_that_fits ~ " would fit. Or " if length_that_fits > 1 else "Lower max_length, ")
        ~ remedies | join(", ") ~ ", or raise " ~ limit ~ "."
        ~ (sqlassoc.tiny_thresholds(job, search.thresholds) if options.by else "")) %}
{% endmacro %}

{# Yields a sentence that names the segments where a few baskets make an itemset frequent, or nothing. #}
{% macro tiny_thresholds(job, thresholds, few=5) -%}
{%- set is_among_lowest = "min_count < " ~ few ~ " and min_count <= " ~ 2 * thresholds.min_count -%}
{%- set names = sqlassoc.segment_names(job, thresholds.segments, is_among_lowest) -%}
{%- if names %} The threshold is under {{ few }} baskets in the segments {{ names }}:
    {{- " set min_count, which holds in each segment." }}
{%- endif -%}
{%- endmacro %}

{# Fails if a level has too many pairs to go through. The work on a basket grows with the square of its size, so a
   few long ones can outweigh millions of ordinary ones. Level 2 has nothing to prune by yet, so there the pairs may
   also be too many different ones to keep a count of. The usual limits are about a minute's work, and grow with
   the source. #}
{% macro check_counting_fits(job, search, n_pairs, n_different) %}
    {% set usual_pairs, pairs_a_row = 5 * 10 ** 9, 1000 %}
    {% set usual_different, different_a_row = 5 * 10 ** 7, 50 %}
    {% set n_rows = search.baskets.n_rows %}
    {% set limit = job.options.max_pairs or [usual_pairs, pairs_a_row * n_rows] | max %}
    {% set limit_on_different = job.options.max_pairs or [usual_different, different_a_row * n_rows] | max %}
    {% set n_pairs = [n_pairs, search.lists.most_pairs or n_pairs] | min %}
    {% set n_different = [n_different, n_pairs] | min %}
    {% if n_pairs > limit %}
        {% do sqlassoc.refuse_pairs(search, sqlassoc.number(n_pairs) ~ " pairs", limit, n_pairs) %}
    {% elif search.levels | length == 1 and n_different > limit_on_different %}
        {% set found = sqlassoc.number(n_different) ~ " different pairs" %}
        {% do sqlassoc.refuse_pairs(search, found, limit_on_different, n_pairs) %}
    {% endif %}
{% endmacro %}

{% macro refuse_pairs(search, found, limit, enough) %}
    {% do sqlassoc.fail("limit", "Finding the itemsets of " ~ (search.levels | length + 1) ~ " items means counting"
        ~ " up to " ~ found ~ " of items, over the limit of " ~ sqlassoc.number(limit) ~ " (max_pairs),"
        ~ " so nothing was stored."
        ~ " The longest basket has " ~ sqlassoc.counted(search.baskets.size_counts[0].size, "row")
        ~ ". Leave out long baskets with max_basket_size, raise the threshold (min_support or min_count),"
        ~ " or set max_pairs to " ~ enough ~ " or more.") %}
{% endmacro %}
