{# Sets run.notes: what the user should know about this run, beyond its counts. #}
{% macro write_notes(run) -%}
{%- set notes = [] -%}
{%- set threshold = "the threshold of " ~ sqlassoc.number(run.min_count) -%}
{%- do sqlassoc.note_skipped_rows(run, notes) -%}
{%- do sqlassoc.note_bulk_baskets(run, notes) -%}
{%- if run.options.top_k and not sqlassoc.is_searching(run) -%}
    {%- do notes.append("The rules were ranked by " ~ run.options.rank_by ~ " among those that reach " ~ threshold ~ ".") -%}
{%- endif -%}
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
