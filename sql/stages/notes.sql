{# Sets run.notes: what the user should know about this run, beyond its counts. #}
{% macro write_notes(run) -%}
{%- set notes = [] -%}
{%- set threshold = "the threshold of " ~ sqlassoc.number(run.min_count) -%}
{%- if run.n_skipped_rows -%}
    {%- do notes.append("Skipped " ~ sqlassoc.counted(run.n_skipped_rows, "row") ~ " with a NULL basket.") -%}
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
    {%- do notes.append("No rule reaches a confidence of " ~ run.options.min_confidence ~ ". Lower min_confidence.") -%}
{%- endif -%}
{%- do run.update({"notes": notes}) -%}
{%- endmacro %}
