{# Sets run.notes: what the user should know about this run, beyond its counts. #}
{% macro write_notes(run) -%}
{%- set notes = [] -%}
{%- set threshold = "the threshold of " ~ sqlassoc.number(run.min_count) -%}
{%- do sqlassoc.note_skipped_rows(run, notes) -%}
{%- do sqlassoc.note_bulk_baskets(run, notes) -%}
{%- if run.options.top_k and not sqlassoc.is_searching(run) -%}
    {%- do notes.append("The rules were ranked by " ~ run.options.rank_by ~ " among those that reach " ~ threshold ~ ".") -%}
{%- endif -%}
{%- if run.by and run.threshold_is_chosen %}{% do sqlassoc.note_segments(run, notes) %}{% endif -%}
{%- for name in run.get("ignored", []) -%}
    {%- do notes.append(name ~ " was not applied, as sqlassoc did not open this DuckDB database. Set it on the connection.") -%}
{%- endfor -%}
{%- if not run.n_baskets -%}
    {%- do notes.append("The source has no baskets" ~ (" that meet where" if run.options.where else "")
        ~ ", so the largest count seen is 0.") -%}
{%- elif not run.levels[0].size -%}
    {%- do notes.append("Nothing is frequent: the largest count seen is " ~ sqlassoc.number(run.largest_count)
        ~ ", below " ~ threshold ~ ". Lower min_support or min_count.") -%}
{%- elif run.levels | length == 1 and run.options.max_length != 1 -%}
    {%- do notes.append("No pair of items reaches " ~ threshold
        ~ ", so there are no rules. Lower min_support or min_count, and check that basket names the order.") -%}
{%- elif not run.n_rules and run.options.max_length != 1 -%}
    {%- do notes.append("No rule reaches a confidence of " ~ run.options.min_confidence ~ ". Lower min_confidence." if not run.focus
        else "No rule with those items reaches the thresholds. Lower min_support, min_count or min_confidence.") -%}
{%- endif -%}
{%- do run.update({"notes": notes}) -%}
{%- endmacro %}

{% macro note_skipped_rows(run, notes) -%}
{%- if run.n_skipped_rows -%}
    {%- do notes.append("Skipped " ~ sqlassoc.counted(run.n_skipped_rows, "row") ~ " with a NULL basket.") -%}
{%- endif -%}
{%- endmacro %}

{# Speaks up if baskets of 50 rows or more, at most one in 40, make most of the pairs. #}
{% macro note_bulk_baskets(run, notes) -%}
{%- set bulk, pairs = {"n_baskets": 0, "n_pairs": 0, "size": 0}, [] -%}
{%- for row in run.size_counts -%}
    {%- do pairs.append(row.n_rows * (row.size - 1)) -%}
    {%- if row.size >= 50 and bulk.n_pairs == pairs[:-1] | sum and bulk.n_baskets + row.n_baskets <= run.n_baskets / 40 -%}
        {%- do bulk.update(n_baskets=bulk.n_baskets + row.n_baskets, n_pairs=bulk.n_pairs + pairs[-1], size=row.size) -%}
    {%- endif -%}
{%- endfor -%}
{%- if bulk.n_pairs > 0.5 * pairs | sum -%}
    {%- do notes.append("The %.2g%% of baskets with %d rows or more make %.0f%% of all pairs. max_basket_size leaves such baskets out."
        | format(100 * bulk.n_baskets / run.n_baskets, bulk.size, 100 * bulk.n_pairs / pairs | sum)) -%}
{%- endif -%}
{%- endmacro %}

{# Names the segments that a chosen threshold left without rules, or without a full search for the best. #}
{% macro note_segments(run, notes) -%}
{%- set pairs = run.levels[1].labelled if run.levels[1:] else none -%}
{%- set has_no_pair = "segment not in (select segment from " ~ pairs ~ " as pairs)" if pairs else "true" -%}
{%- set small = sqlassoc.segment_names(run, "not is_raised and " ~ has_no_pair) -%}
{%- set alike = sqlassoc.segment_names(run, "is_raised and " ~ has_no_pair) -%}
{%- if small and run.options.max_length != 1 -%}
    {%- do notes.append("These segments have too few baskets for any rule: " ~ small ~ ".") -%}
{%- endif -%}
{%- if alike -%}
    {%- do notes.append("These segments have no rules, as their baskets are too few or too alike for any threshold"
        ~ " to tell their itemsets apart: " ~ alike ~ ". Set max_length to get their short rules.") -%}
{%- endif -%}
{%- set cut_short = sqlassoc.segment_names(run, "segment in (select segment from " ~ run.bounds
    ~ " as bounds where not is_complete) and not (" ~ has_no_pair ~ ")") if "bounds" in run else "" -%}
{%- if cut_short -%}
    {%- do notes.append("These small segments have too many rare rules to search, so theirs are the best of those"
        ~ " that reach a higher threshold: " ~ cut_short ~ ". Set max_length for the exact best.") -%}
{%- endif -%}
{%- endmacro %}

{# Yields the names of the largest segments that meet a condition, or nothing. #}
{% macro segment_names(run, condition) -%}
{%- set most = 40 -%}
{%- set query = sqlassoc.named_segments(run.segments, run.by_keys, condition) ~ "\nlimit " ~ (most + 1) -%}
{%- set names = sqlassoc.fetch_rows(run, "name segments", query) | map(attribute="name") | list -%}
{{ sqlassoc.shown(names[:most])[1:-1] }}{{ " and more" if names[most:] }}
{%- endmacro %}
