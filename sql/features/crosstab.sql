{# A crosstab is a job of its own kind: check_crosstab, then in one transaction store_crosstab. #}

{% macro check_crosstab(db, options, source) %}
    {% set job, columns, types = sqlassoc.begin_job(db, "crosstab", options, source), {}, {} %}
    {% for side in ["row", "column"] %}
        {% do columns.update({side ~ "_value": sqlassoc.source_column(job.source, side, options[side])}) %}
    {% endfor %}
    {% set rows = sqlassoc.source_rows(job.source, columns, sqlassoc.source_condition(job)) %}
    {% set input = sqlassoc.new_input(rows, [], []) %}
    {% for side in ["row", "column"] %}
        {% set type = sqlassoc.checked_type(dict(job, input=input), side, columns[side ~ "_value"], side ~ "_value") %}
        {% do types.update({side: sqlassoc.stored_type(type)}) %}
    {% endfor %}
    {% do return(dict(job, input=dict(input, types=types), shape=tojson([types, options.ordinal]))) %}
{% endmacro %}

{% macro store_crosstab(job) %}
    {% set job = sqlassoc.with_plan(job) %}
    {% set grid = sqlassoc.count_grid(job) %}
    {% set tables = {"cells": sqlassoc.crosstab_cells(grid),
        "summary": sqlassoc.crosstab_summary(grid, job.options.ordinal)} %}
    {% set notes = ["Skipped " ~ sqlassoc.counted(grid.n_skipped, "row") ~ " with a NULL."] if grid.n_skipped else [] %}
    {% do return(sqlassoc.publish(job, dict(sqlassoc.new_results(tables, grid.n, grid.n_skipped), notes=notes))) %}
{% endmacro %}

{# Returns the grid: the table of its `counts`, the `margins` and `sizes` of each side, its total `n`, and
   `n_skipped`, the records that lack a value. #}
{% macro count_grid(job) %}
    {% set db, margins, sizes = job.db, {}, {} %}
    {% set counts = sqlassoc.work_table(db, "count cells", sqlassoc.observed_counts(job.input.rows)) %}
    {% for side, type in job.input.types.items() %}
        {% set margin = sqlassoc.work_table(db, "sum each " ~ side, sqlassoc.crosstab_margin(counts, side, type)) %}
        {% do margins.update({side: margin}) %}
        {% do sizes.update({side: sqlassoc.row_count(db, margin)}) %}
    {% endfor %}
    {% set most_cells = 10000000 %} {# Empty cells are stored too. #}
    {% if sizes.row * sizes.column > most_cells %}
        {% do sqlassoc.fail("limit", "row has " ~ sqlassoc.number(sizes.row) ~ " values and column has "
            ~ sqlassoc.number(sizes.column) ~ ", which makes over " ~ sqlassoc.number(most_cells)
            ~ " cells. Group the values into fewer.") %}
    {% endif %}
    {% set totals = sqlassoc.fetch_row(db, "count rows", sqlassoc.crosstab_totals(counts)) %}
    {% do return({"counts": counts, "margins": margins, "sizes": sizes, "n": totals.n,
        "n_skipped": totals.n_skipped}) %}
{% endmacro %}

{# Yields the observed counts: (row_value, column_value, observed), NULL values too. #}
{% macro observed_counts(rows) -%}
select row_value, column_value, count(*) as observed from ({{ rows }}) as source_rows group by row_value, column_value
{%- endmacro %}

{# Yields one row per value of a side, "row" or "column": (value, place, total). #}
{% macro crosstab_margin(counts, side, type) -%}
select {{ side }}_value as value, cast(sum(observed) as bigint) as total, row_number() over (order by
    {{ sqlassoc.sortable_item(type, side ~ "_value") }} asc) as place
from {{ counts }} as counts
where row_value is not null and column_value is not null
group by {{ side }}_value
{%- endmacro %}

{# A cell against the rest of the table is a 2x2 table, whose phi gives Haberman's adjusted residual. #}
{% macro crosstab_cells(grid) -%}
{%- set known = sqlassoc.formulas_of(["lift", "phi"]) -%}
{{ sqlassoc.scored(sqlassoc.crosstab_tables(grid), ["row_value", "column_value"], {
    "observed": "cast(f11 as bigint)", "expected": "r1 * c1 / n", "lift": known.lift,
    "adjusted_residual": "sqrt(n) * " ~ known.phi.sql}) }}
{%- endmacro %}

{% macro crosstab_tables(grid) -%}
(select r.value as row_value, c.value as column_value, r.place as row_place, c.place as column_place,
    coalesce(observed, 0) as f11, r.total - coalesce(observed, 0) as f10, c.total - coalesce(observed, 0) as f01,
    {{ grid.n }} - r.total - c.total + coalesce(observed, 0) as f00
from {{ grid.margins.row }} as r
cross join {{ grid.margins.column }} as c
left join {{ grid.counts }} as counts on counts.row_value = r.value and counts.column_value = c.value)
{%- endmacro %}

{% macro crosstab_summary(grid, is_ordinal) -%}
{%- set df = [grid.sizes.row - 1, 0] | max * (grid.sizes.column - 1) -%}
with cells as (
    {{ sqlassoc.scored(sqlassoc.crosstab_tables(grid), ["row_place", "column_place"], {
        "observed": "f11", "row_total": "r1", "column_total": "c1", "total": "n",
        "misfit": "d * d / (n * (r1 * c1))", "deviance": sqlassoc.formula("g11", ["g11"])}) }}
),
sums as (
    select max(total) as n, coalesce(sum(misfit), 0) as chi_squared, sum(deviance) as deviance,
        cast({{ df }} as bigint) as df, max(column_total) as commonest,
        sum(observed * (total - row_total)) / 2 as row_pairs,
        sum(observed * (total - column_total)) / 2 as column_pairs
    from cells
)
select cast({{ grid.n }} as bigint) as n, chi_squared, df,
    {{ sqlassoc.chi_squared_tail("chi_squared", "df") if df else sqlassoc.dialect("double", 1) }} as chi_squared_p,
    sqrt(chi_squared / nullif(n * {{ grid.sizes.values() | min - 1 }}, 0)) as cramers_v,
    deviance / (n * ln(2e0)) as mutual_information,
    ((select sum(best) from (select max(observed) as best from cells group by row_place) as guesses) - commonest)
        / nullif(n - commonest, 0) as goodman_kruskal_lambda
{%- if is_ordinal %},
    (concordant - discordant) / nullif(concordant + discordant, 0) as gamma,
    (concordant - discordant) / nullif(sqrt(row_pairs * column_pairs), 0) as tau_b
from sums, ({{ sqlassoc.concordance("cells") }}) as orders
{%- else %}
from sums
{%- endif %}
{%- endmacro %}

{# Yields how many pairs of records are ordered alike and oppositely on the two sides: (concordant, discordant). #}
{% macro concordance(cells) -%}
select sum(observed * above_left) as concordant, sum(observed * above_right) as discordant
from (
    select observed,
        sum(above) over (partition by row_place order by column_place asc) - above as above_left,
        sum(above) over (partition by row_place order by column_place desc) - above as above_right
    from (
        select *, sum(observed) over (partition by column_place order by row_place asc) - observed as above
        from {{ cells }}
    ) as stacked
) as corners
{%- endmacro %}

{# Yields one row: (n, n_skipped), the records with both values and the others. #}
{% macro crosstab_totals(counts) -%}
select coalesce(sum(case when row_value is not null and column_value is not null then observed end), 0) as n,
    coalesce(sum(case when row_value is null or column_value is null then observed end), 0) as n_skipped
from {{ counts }} as counts
{%- endmacro %}
