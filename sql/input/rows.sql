{# From the input to the rows that are counted. `keys` are the columns that identify a basket. #}

{# Returns the job, ready to read its input. #}
{% macro begin_reading(job) %}
    {% do sqlassoc.tune(job.db, "reading") %}
    {% do return(sqlassoc.with_cuts(job)) %}
{% endmacro %}

{# Returns the baskets, not yet counted: a snapshot of the input without the bulk baskets, and their sizes.
   If a stored run is being applied, `known_items` is a query of its items, whose spelling is kept. #}
{% macro read_rows(job, known_items=none) %}
    {% set db, basket_keys, by = job.db, job.input.basket_keys, sqlassoc.segment_keys(job.options) %}
    {% set snapshot = sqlassoc.with_one_spelling(job, sqlassoc.snapshot_of_input(job), known_items) %}
    {% if job.options.max_basket_size %}
        {% set small = sqlassoc.rows_of_small_baskets(snapshot.table, by + basket_keys, job.options.max_basket_size) %}
        {% set snapshot = sqlassoc.replaced_by(db, snapshot, "leave out bulk baskets", small) %}
    {% endif %}
    {% set sizes = sqlassoc.small_table(db, "count baskets", sqlassoc.sizes_of_snapshot(job, snapshot.table)) %}
    {% do return(sqlassoc.new_baskets(snapshot.table, snapshot.parts, sizes)) %}
{% endmacro %}

{# Returns the query of the `basket_sizes`. #}
{% macro sizes_of_snapshot(job, rows) %}
    {% if job.input.packed %}{% do return(sqlassoc.packed_sizes(job.input.packed)) %}{% endif %}
    {% set by, shares = sqlassoc.segment_keys(job.options), [] %}
    {% for condition in sqlassoc.basket_slices(job, sqlassoc.dialect("rough_size", job.db, rows))[0] %}
        {% do shares.append(sqlassoc.basket_sizes(rows, job.input.basket_keys, by, condition)) %}
    {% endfor %}
    {% do return(sqlassoc.side_by_side(job.db, shares)) %}
{% endmacro %}

{# Returns a relation that gives the same rows each time: (table, parts). A plain table is one already, if
   all statements of a transaction see one state of it, or if there is only one statement. #}
{% macro snapshot_of_input(job) %}
    {% if job.input.packed %}
        {% do return({"table": "(" ~ job.input.rows ~ ")", "parts": [job.input.packed]}) %}
    {% endif %}
    {% set is_plain = job.source.is_table and not job.options.where and not job.input.reshaping %}
    {% if is_plain and (job.db.steps is not none or sqlassoc.dialect("transaction_is_snapshot")) %}
        {% do return({"table": "(" ~ job.input.rows ~ ")", "parts": []}) %}
    {% endif %}
    {% do return(sqlassoc.in_parts([sqlassoc.work_table(job.db, "copy the source", job.input.rows)])) %}
{% endmacro %}

{# Returns the baskets with their counts. #}
{% macro with_totals(db, baskets) %}
    {% set sizes = sqlassoc.fetch_rows(db, "read the sizes", sqlassoc.size_totals(baskets.sizes)) %}
    {% set kept = sizes | selectattr("has_basket") | list %}
    {% do return(dict(baskets, size_counts=kept, n_baskets=kept | sum(attribute="n_baskets"),
        n_rows=kept | sum(attribute="n_rows"),
        n_skipped_rows=sizes | rejectattr("has_basket") | sum(attribute="n_rows"))) %}
{% endmacro %}

{# Returns the baskets with the rows as they are mined. #}
{% macro with_counted_rows(job, baskets) %}
    {% set by = sqlassoc.segment_keys(job.options) %}
    {% set keys = job.input.basket_keys + (["segment"] if by else []) %}
    {% set baskets = dict(baskets, row_keys=keys) %}
    {% if not by %}
        {% set rows = sqlassoc.dialect("if_few", baskets.rows, baskets.n_rows) %}
        {% do return(dict(baskets, counted_rows=sqlassoc.counted_rows(job, baskets, rows, keys))) %}
    {% endif %}
    {% set segments = "(" ~ sqlassoc.numbered_segments(baskets.sizes, by) ~ ")" %}
    {% set placed = sqlassoc.place_in_segments(job, baskets, segments, ["segment"]) %}
    {% do return(dict(baskets, parts=baskets.parts + [placed],
        counted_rows=sqlassoc.counted_rows(job, baskets, placed, keys))) %}
{% endmacro %}

{# Returns a table of the baskets' rows with some columns of their segment. #}
{% macro place_in_segments(job, baskets, segments, columns) %}
    {% set placed = sqlassoc.rows_in_segments(baskets.rows, segments, sqlassoc.segment_keys(job.options), columns) %}
    {% do return(sqlassoc.work_table(job.db, "find each row's segment", placed)) %}
{% endmacro %}

{# Returns a relation of some rows with their `keys`, the features' columns, and the items as they are counted. #}
{% macro counted_rows(job, baskets, rows, keys) %}
    {% do return(sqlassoc.with_features("items", job, rows, baskets, keys + sqlassoc.feature_columns(job))) %}
{% endmacro %}

{% macro feature_columns(job) %}
    {% do return(job.features | selectattr("column", "defined") | map(attribute="column") | list) %}
{% endmacro %}

{% macro has_basket(keys) -%}
{{ keys | join(" is not null and ") }} is not null
{%- endmacro %}

{# Yields the rows but for those of baskets with more than `most` different items. #}
{% macro rows_of_small_baskets(rows, keys, most) -%}
select * from {{ rows }} as source_rows
where not exists (
    select 1
    from (
        select {{ keys | join(", ") }} from {{ rows }} as sized
        group by {{ keys | join(", ") }} having count(distinct item) > {{ most }}
    ) as bulk
    where {{ sqlassoc.same_keys("bulk", "source_rows", keys) }}
)
{%- endmacro %}

{# Yields one row per size, the longest first: (has_basket, size, n_baskets, n_rows). #}
{% macro size_totals(sizes) -%}
select has_basket, size, sum(n_baskets) as n_baskets, sum(n_baskets * size) as n_rows
from {{ sizes }} as sizes
group by has_basket, size
order by size desc
{%- endmacro %}

{# Yields one row per segment: (segment, the `by` columns, n). Segments are numbered from 0. #}
{% macro numbered_segments(sizes, by) -%}
select cast(row_number() over (order by {{ by | join(", ") or "n" }}) - 1 as integer) as segment, sizes.*
from ({{ sqlassoc.segment_sizes(sizes, by) }}) as sizes
{%- endmacro %}

{# Yields one row per basket: (its keys, basket_id, size). #}
{% macro numbered_baskets(rows, keys) -%}
select {{ keys | join(", ") }}, row_number() over (order by {{ keys | join(", ") }}) as basket_id,
    count(distinct item) as size
from {{ rows }} as source_rows
where {{ sqlassoc.has_basket(keys) }}
group by {{ keys | join(", ") }}
{%- endmacro %}

{% macro rows_with_numbers(rows, baskets, keys) -%}
select source_rows.*, basket_id, size
from {{ rows }} as source_rows
join {{ baskets }} as baskets on {{ sqlassoc.same_keys("baskets", "source_rows", keys) }}
{%- endmacro %}

{# Yields how many baskets have each number of rows: (the `by` columns, has_basket, size, n_baskets).
   A size may stand in several rows, one for each share. #}
{% macro basket_sizes(rows, keys, by, condition) -%}
select {{ (by + ["has_basket", "size"]) | join(", ") }}, count(*) as n_baskets
from (
    select {{ (by + [sqlassoc.has_basket(keys)]) | join(", ") }} as has_basket, count(*) as size
    from {{ rows }} as source_rows {{ "where " ~ condition if condition }}
    group by {{ (by + keys) | join(", ") }}
) as baskets
group by {{ (by + ["has_basket", "size"]) | join(", ") }}
{%- endmacro %}

{# Yields one row per value of the `by` columns, or one in all without any: (the `by` columns, n). #}
{% macro segment_sizes(sizes, by) -%}
select {% for column in by %}{{ column }}, {% endfor %}cast(coalesce(sum(n_baskets), 0) as bigint) as n
from {{ sizes }} as sizes
where has_basket
{{ "group by " ~ by | join(", ") if by }}
{%- endmacro %}

{# Yields the rows with some columns of their segment. #}
{% macro rows_in_segments(rows, segments, by, columns) -%}
select source_rows.*, segments.{{ columns | join(", segments.") }}
from {{ rows }} as source_rows
join {{ segments }} as segments on {{ sqlassoc.same_keys("segments", "source_rows", by) }}
{%- endmacro %}
