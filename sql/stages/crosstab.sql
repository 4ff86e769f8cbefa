{# A crosstab is a run of another kind: check_crosstab, then in one transaction store_crosstab. #}

{% macro check_crosstab(run) -%}
{%- do sqlassoc.begin_checks(run, "crosstab") -%}
{%- set columns = {} -%}
{%- for side in ["row", "column"] -%}
    {%- do columns.update({side ~ "_value": sqlassoc.source_column(run, side, run.options[side])}) -%}
{%- endfor -%}
{%- do run.update(rows_query=sqlassoc.source_rows(run.source, columns, run.options.where), types={}) -%}
{%- for side in ["row", "column"] -%}
    {%- do sqlassoc.read_type(run, side, columns[side ~ "_value"], side ~ "_value") -%}
{%- endfor -%}
{%- do run.update(shape=tojson([run.types, run.options.ordinal])) -%}
{%- endmacro %}

{% macro store_crosstab(run) -%}
{%- do sqlassoc.plan_results(run) -%}
{%- do run.update(counts=sqlassoc.materialize(run, "count cells", sqlassoc.observed_counts(run.rows_query)), margins={}, sizes={}) -%}
{%- for side in ["row", "column"] -%}
    {%- do run.margins.update({side: sqlassoc.materialize(run, "sum each " ~ side, sqlassoc.crosstab_margin(run, side))}) -%}
    {%- do run.sizes.update({side: sqlassoc.row_count(run, run.margins[side]) | int}) -%}
{%- endfor -%}
{%- if run.sizes.row * run.sizes.column > 10000000 -%}
    {%- do sqlassoc.fail("limit", "row has " ~ sqlassoc.number(run.sizes.row) ~ " values and column has "
        ~ sqlassoc.number(run.sizes.column) ~ ", which makes over 10,000,000 cells. Group the values into fewer.") -%}
{%- endif -%}
{%- do run.update(sqlassoc.fetch_rows(run, "count rows", sqlassoc.crosstab_totals(run.counts))[0]) -%}
{%- do run.update(stored={"cells": sqlassoc.crosstab_cells(run), "summary": sqlassoc.crosstab_summary(run)},
    notes=["Skipped " ~ sqlassoc.counted(run.n_skipped_rows, "row") ~ " with a NULL."] if run.n_skipped_rows else []) -%}
{%- do sqlassoc.store_run(run, []) -%}
{%- endmacro %}
