{# What the user should know about a mined run, beyond its counts. Each `notes_on_…` returns a list of sentences. #}

{% macro with_notes(job, search, results) %}
    {% set key = "customer or time" if job.options.get("within") else "basket" %}
    {% set notes = sqlassoc.notes_on_skipped_rows(search.baskets, key) + sqlassoc.notes_on_bulk_baskets(search.baskets)
        + sqlassoc.notes_on_segments(job, search) + results.notes + job.notes
        + sqlassoc.notes_on_no_rules(job, search, results) %}
    {% do return(dict(results, notes=notes)) %}
{% endmacro %}

{% macro notes_on_skipped_rows(baskets, key="basket") %}
    {% if not baskets.n_skipped_rows %}{% do return([]) %}{% endif %}
    {% do return(["Skipped " ~ sqlassoc.counted(baskets.n_skipped_rows, "row") ~ " with a NULL " ~ key ~ "."]) %}
{% endmacro %}

{# Speaks up if a few long baskets make most of the pairs. #}
{% macro notes_on_bulk_baskets(baskets) %}
    {% set long, one_in_few = 50, 40 %}
    {% set bulk, pairs = namespace(n_baskets=0, n_sizes=0), [] %}
    {% for row in baskets.size_counts %}
        {% do pairs.append(row.n_rows * (row.size - 1)) %}
        {% set are_few = bulk.n_baskets + row.n_baskets <= baskets.n_baskets / one_in_few %}
        {% if row.size >= long and are_few and bulk.n_sizes == loop.index0 %}
            {% set bulk.n_baskets = bulk.n_baskets + row.n_baskets %}
            {% set bulk.n_sizes = loop.index %}
        {% endif %}
    {% endfor %}
    {% set bulk_pairs = pairs[:bulk.n_sizes] | sum %}
    {% if bulk_pairs <= pairs | sum / 2 %}{% do return([]) %}{% endif %}
    {% set facts = "The %.2g%% of baskets with %d rows or more make %.0f%% of all pairs." | format(
        100 * bulk.n_baskets / baskets.n_baskets, baskets.size_counts[bulk.n_sizes - 1].size,
        100 * bulk_pairs / pairs | sum) %}
    {% do return([facts ~ " They were counted like all others. To leave them out, set max_basket_size."]) %}
{% endmacro %}

{# Names the segments that a chosen threshold left without rules. #}
{% macro notes_on_segments(job, search) %}
    {% if not (job.options.by and search.thresholds.is_chosen) %}{% do return([]) %}{% endif %}
    {% set segments, has_no_pair, notes = search.thresholds.segments, sqlassoc.has_no_pair(search), [] %}
    {% set small = sqlassoc.segment_names(job, segments, "not is_raised and " ~ has_no_pair) %}
    {% set alike = sqlassoc.segment_names(job, segments, "is_raised and " ~ has_no_pair) %}
    {% if small and job.options.max_length != 1 %}
        {% do notes.append("These segments have too few baskets for any rule: " ~ small ~ ".") %}
    {% endif %}
    {% if alike %}
        {% do notes.append("These segments have no rules, as their baskets are too few or too alike for any threshold"
            ~ " to tell their itemsets apart: " ~ alike ~ ". Set max_length to get their short rules.") %}
    {% endif %}
    {% do return(notes) %}
{% endmacro %}

{% macro notes_on_no_rules(job, search, results) %}
    {% set options, baskets = job.options, search.baskets %}
    {% set threshold = "the threshold of " ~ sqlassoc.number(results.min_count) %}
    {% if not baskets.n_baskets and options.get("within") %}
        {% do return(["No visit lies " ~ options.within ~ " or more before the source's last time, so there is nothing"
            ~ " to count. Shorten within."]) %}
    {% elif not baskets.n_baskets %}
        {% do return(["The source has no baskets" ~ (" that meet the where condition" if options.where else "")
            ~ ", so the largest count seen is 0."]) %}
    {% elif options.min_customers and not results.n_rules and options.max_length != 1 %}
        {% do return(["No rule reaches both " ~ threshold ~ " and "
            ~ sqlassoc.counted(options.min_customers, "customer")
            ~ ". Lower min_customers, min_support or min_count."]) %}
    {% elif not search.levels[0].size %}
        {% set query = sqlassoc.largest_item_count(baskets.counted_rows, baskets.row_keys) %}
        {% set largest = sqlassoc.fetch_row(job.db, "find the largest count", query).n_baskets %}
        {% do return(["Nothing is frequent: the largest count seen is " ~ sqlassoc.number(largest)
            ~ ", below " ~ threshold ~ ". Lower min_support or min_count."]) %}
    {% elif results.n_rules or options.max_length == 1 %}
        {% do return([]) %}
    {% elif search.levels | length == 1 and options.get("within") %}
        {% do return(["No next purchase reaches " ~ threshold ~ "."
            ~ " Lower min_support or min_count, or lengthen within."]) %}
    {% elif search.levels | length == 1 %}
        {% do return(["No pair of items reaches " ~ threshold ~ ", so there are no rules."
            ~ " Lower min_support or min_count, and check that basket is the column of orders."]) %}
    {% elif baskets.focus %}
        {% do return(["No rule with the items that you named reaches the thresholds."
            ~ " Lower min_support, min_count or min_confidence."]) %}
    {% elif options.min_confidence %}
        {% do return(["No rule reaches a confidence of " ~ options.min_confidence ~ ". Lower min_confidence."]) %}
    {% endif %}
    {% do return(["No rule meets all of the options."]) %}
{% endmacro %}

{# Yields one row: (n_baskets), the most baskets that hold any one item. #}
{% macro largest_item_count(rows, keys) -%}
select coalesce(max(n_baskets), 0) as n_baskets
from (
    select count(*) as n_baskets
    from (
        select distinct {{ keys | join(", ") }}, item
        from {{ rows }} as source_rows
        where item is not null and {{ sqlassoc.has_basket(keys) }}
    ) as distinct_rows
    group by {{ "segment, " if "segment" in keys }}item
) as items
{%- endmacro %}
