{# Reading the source's rows, and the options that change them. #}

{# Sets run.rows, a snapshot without the bulk baskets, and run.sizes (see `basket_sizes`). #}
{% macro read_rows(run) -%}
{%- if run.get("n_ranges") %}{% do sqlassoc.find_cuts(run) %}{% endif -%}
{#- A DuckDB transaction sees one state of a table. Any other source could differ between reads. -#}
{%- do run.update(rows="(" ~ run.rows_query ~ ")"
    if run.source_is_table and not run.options.where and sqlassoc.dialect("transaction_is_snapshot")
    else sqlassoc.materialize(run, "copy the source", run.rows_query)) -%}
{%- do sqlassoc.respell_items(run) -%}
{%- if run.options.max_basket_size -%}
    {%- do run.update(rows=sqlassoc.materialize(run, "leave out bulk baskets",
        sqlassoc.rows_of_small_baskets(run.rows, run.by_keys + run.basket_keys, run.options.max_basket_size))) -%}
{%- endif -%}
{%- do run.update(sizes=sqlassoc.materialize(run, "count baskets", sqlassoc.basket_sizes(run.rows, run.basket_keys, run.by_keys))) -%}
{%- endmacro %}

{# Sets run.n_baskets, run.n_rows, run.n_skipped_rows and run.size_counts, the longest first. #}
{% macro count_rows(run) -%}
{%- set rows = sqlassoc.fetch_rows(run, "read the sizes", "select has_basket, size, sum(n_baskets) as n_baskets,"
    ~ " sum(n_baskets * size) as n_rows from " ~ run.sizes ~ " as sizes group by has_basket, size order by size desc") -%}
{%- set kept = rows | selectattr("has_basket") | list -%}
{%- do run.update(size_counts=kept, n_baskets=kept | sum(attribute="n_baskets"), n_rows=kept | sum(attribute="n_rows"),
    n_skipped_rows=rows | rejectattr("has_basket") | sum(attribute="n_rows")) -%}
{%- endmacro %}

{# Yields a relation of `columns` and item, without the excluded items and with the categories. #}
{% macro counted_rows(run, rows, columns) -%}
{%- set steps = [rows] -%}
{%- for step in ["exclude", "hierarchy", "exclude"][:3 if run.options.hierarchy else 1] if run.options[step] -%}
    {%- do steps.append("(" ~ (
        sqlassoc.rows_with_ancestors(steps[-1], columns, run.ancestors) if step == "hierarchy"
        else sqlassoc.rows_without(steps[-1], columns, sqlassoc.is_named(run, run.options.exclude))) ~ ")") -%}
{%- endfor -%}
{{ steps[-1] }}
{%- endmacro %}

{# Fails, offering near matches, if an option names an item that the rows do not hold. #}
{% macro check_named_items(run) -%}
{%- set rows = "(" ~ sqlassoc.rows_with_ancestors(run.rows, ["1 as one"], run.ancestors) ~ ")" if run.options.hierarchy else run.rows -%}
{%- for option in ["antecedent", "consequent", "exclude"] if run.options[option] and run.n_baskets -%}
    {%- set tests = [] -%}
    {%- for item in run.options[option] -%}
        {%- do tests.append("bool_or(" ~ sqlassoc.is_named(run, [item]) ~ ") as found_" ~ loop.index0) -%}
    {%- endfor -%}
    {%- set found = sqlassoc.fetch_rows(run, "find the items of " ~ option, "select " ~ tests | join(", ") ~ " from " ~ rows
        ~ " as source_rows where " ~ sqlassoc.is_named(run, run.options[option]))[0] -%}
    {%- for item in run.options[option] -%}
        {%- if not found["found_" ~ loop.index0] -%}
            {%- set known = sqlassoc.fetch_rows(run, "list items", "select " ~ sqlassoc.as_string("item") ~ " as item from " ~ rows
                ~ " as source_rows where item is not null group by 1 order by count(*) desc limit 20000") -%}
            {%- do sqlassoc.fail("option", option ~ ": the source has no item " ~ sqlassoc.shown(item) ~ "."
                ~ (sqlassoc.did_you_mean(item, known | map(attribute="item")) or " Check its spelling, and where.")) -%}
        {%- endif -%}
    {%- endfor -%}
{%- endfor -%}
{%- endmacro %}
