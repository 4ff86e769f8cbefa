{# The support threshold, in baskets. Each segment has its own. Where it is chosen from the data, it starts low and
   rises whenever a segment's itemsets outgrow their room. #}

{# The itemsets of two or more items that a chosen threshold leaves a segment: enough to explore, and quick. #}
{% macro usual_room() %}{% do return(10000) %}{% endmacro %}

{# Past 100 segments they share this many, so that a run with no threshold stays quick however many there are. #}
{% macro room_of_all_segments() %}{% do return(1000000) %}{% endmacro %}

{# Returns the thresholds that the first search starts from. #}
{% macro first_thresholds(job, baskets) %}
    {% set options = job.options %}
    {% set segments = sqlassoc.numbered_segments(baskets.sizes, sqlassoc.segment_keys(options)) %}
    {% set share, lowest_share = sqlassoc.double_literal(options.min_support or 0), sqlassoc.double_literal(0.001) %}
    {% set given = sqlassoc.thresholded_segments(segments, share, options.min_count or 1) %}
    {% set lowest = sqlassoc.thresholded_segments(segments, lowest_share, sqlassoc.lowest_chosen_count(options)) %}
    {% set is_given = sqlassoc.has_threshold(options) %}
    {% set table = sqlassoc.small_table(job.db, "set the threshold", given if is_given else lowest) %}
    {% set is_chosen = not is_given or sqlassoc.has_trait(job, "moves_threshold") %}
    {% do return(sqlassoc.new_thresholds(table, "(" ~ given ~ ")", is_chosen)) %}
{% endmacro %}

{# Yields the count below which no threshold is chosen. One basket is no pattern, unless it is all that the user gave.
   With a target, a few records that happen to agree would make the most confident rules. #}
{% macro lowest_chosen_count(options) -%}
{%- set fewest = "least(10, greatest(5, ceil(n / 10.0)))" if options.target else 2 -%}
{{ fewest if options.by else "least(" ~ fewest ~ ", n)" }}
{%- endmacro %}

{% macro with_threshold_totals(db, thresholds) %}
    {% set totals = sqlassoc.fetch_row(db, "read the threshold", sqlassoc.threshold_totals(thresholds.segments)) %}
    {% do return(dict(thresholds, n_segments=totals.n_segments, n_left=totals.n_left, min_count=totals.min_count)) %}
{% endmacro %}

{# Returns how many itemsets a segment has room for, before any widening. #}
{% macro room_of_segment(thresholds) %}
    {% set share = sqlassoc.room_of_all_segments() // [thresholds.n_segments, 1] | max %}
    {% do return([[sqlassoc.usual_room(), share] | min, 1] | max) %}
{% endmacro %}

{# A condition on a segment. In a small one, a few long baskets tie with all of their subsets. So that it cannot hold
   up the others, its room is never widened. #}
{% macro is_small_segment(options, few_baskets=100) -%}
{{ "n < " ~ few_baskets if options.by else "false" }}
{%- endmacro %}

{# Returns a higher threshold if the subsets of the commonest items alone would outgrow the room, and else none. #}
{% macro threshold_seen_ahead(job, search) %}
    {% set thresholds = search.thresholds %}
    {% for run in search.runs_of_items if thresholds.is_chosen and thresholds.min_count <= run.n_baskets %}
        {% set subsets = [] %}
        {% for length in range(2, [run.length, job.options.max_length or run.length] | min + 1) %}
            {% do subsets.append(sqlassoc.choose(run.length, length)) %}
        {% endfor %}
        {% if subsets | sum > sqlassoc.room_of_segment(thresholds) * thresholds.widening %}
            {% do return([run.n_baskets + 1, search.baskets.n_baskets] | min) %}
        {% endif %}
    {% endfor %}
    {% do return(none) %}
{% endmacro %}

{# Returns the search with each chosen threshold raised until its segment's itemsets fit their room. #}
{% macro with_room_for_itemsets(job, search) %}
    {% set thresholds, longer = search.thresholds, search.levels[1:] %}
    {% set usual = sqlassoc.room_of_segment(thresholds) %}
    {% set allowed = [job.options.max_itemsets - search.levels[0].size, 0] | max // [thresholds.n_segments, 1] | max %}
    {% set narrow, wide = [usual, allowed] | min, [usual * thresholds.widening, allowed] | min %}
    {% if not thresholds.is_chosen or longer | sum(attribute="size") <= (narrow if job.options.by else wide) %}
        {% do return(search) %}
    {% endif %}
    {% set itemsets = sqlassoc.together(longer | map(attribute="table") | list) %}
    {% set room = "case when %s then %d else %d end" | format(sqlassoc.is_small_segment(job.options), narrow, wide) %}
    {% set query = sqlassoc.counts_past_room(itemsets, search.coded_items, thresholds.segments, room) %}
    {% set cuts = sqlassoc.work_table(job.db, "choose the threshold", query) %}
    {% do return(sqlassoc.with_thresholds_over(job, search, cuts) if sqlassoc.row_count(job.db, cuts) else search) %}
{% endmacro %}

{# Longer itemsets are only rarer, so what was counted at a lower threshold stays right once it is filtered. #}
{% macro with_thresholds_over(job, search, cuts) %}
    {% set db, step = job.db, "raise the threshold" %}
    {% set raised = sqlassoc.raised_segments(search.thresholds.segments, sqlassoc.segment_keys(job.options), cuts) %}
    {% set segments = sqlassoc.work_table(db, step, raised) %}
    {% set thresholds = sqlassoc.with_threshold_totals(db, dict(search.thresholds, segments=segments)) %}
    {% if not thresholds.n_left %}{% do sqlassoc.check_items_vary(job, search) %}{% endif %}
    {% set items = sqlassoc.items_with_thresholds(search.coded_items, search.baskets.item_flags | list, segments) %}
    {% set coded_items = sqlassoc.work_table(db, step, items) %}
    {% set levels = [] %}
    {% for level in search.levels %}
        {% set frequent = sqlassoc.frequent_in_segment(sqlassoc.all_of(level.table ~ " as level"), coded_items) %}
        {% set kept = sqlassoc.replaced_by(db, level, step, frequent) %}
        {% do levels.append(sqlassoc.level_of_parts(db, kept.parts)) %}
    {% endfor %}
    {% do return(dict(search, thresholds=thresholds, coded_items=coded_items, levels=levels)) %}
{% endmacro %}

{# No threshold is high enough, as the items that are in every basket fill the room alone.
   A search that will be repeated first tries once more, with a wider one. #}
{% macro check_items_vary(job, search) %}
    {% if sqlassoc.has_trait(job, "moves_threshold") and search.thresholds.widening == 1 %}
        {% do return(none) %}
    {% endif %}
    {% set most_named = 30 %}
    {% set query = sqlassoc.items_in_every_basket(search.levels[0].table, search.coded_items,
        search.thresholds.segments) %}
    {% set items = sqlassoc.fetch_rows(job.db, "list the items of every basket", query) %}
    {% set names = items | map(attribute="item") | sort(case_sensitive=true) %}
    {% do sqlassoc.fail("limit", "No threshold leaves few enough itemsets, as these items are in every basket"
        ~ (" of a segment" if job.options.by else "") ~ ": " ~ sqlassoc.listed(names[:most_named])
        ~ (" and " ~ sqlassoc.number(names | length - most_named) ~ " more" if names[most_named:] else "")
        ~ ". Nothing was stored. Leave them out with exclude, or set max_length.") %}
{% endmacro %}
