{# The temporary table that holds a file or a frame. In these files its alias is `staged`. #}

{% macro create_staged(table, queries) -%}
create temp table {{ table }} as ({{ queries | join(")\nunion all by name (") }})
{%- endmacro %}

{# Makes the table anew. `columns` maps each name to its SQL. #}
{% macro rewrite_staged(table, columns, condition=none) -%}
create or replace temp table {{ table }} as
select {% for name, sql in columns.items() -%}
    {{ sql }} as {{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}
{%- endfor %}
from {{ table }} as staged
{% if condition %}where not coalesce({{ condition }}, false){% endif %}
{%- endmacro %}

{% macro staged_cell(name) %}staged.{{ sqlassoc.identifier(name) }}{% endmacro %}

{% macro cell_as_text(name) %}cast({{ sqlassoc.staged_cell(name) }} as text){% endmacro %}

{% macro staged_cells(names) -%}
{% for name in names %}{{ sqlassoc.staged_cell(name) }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# Yields one row: (n_rows), of those that meet a condition. #}
{% macro staged_count(table, condition="true") -%}
select count(*) as n_rows from {{ table }} as staged where {{ condition }}
{%- endmacro %}

{# Yields some rows, with all their cells as text. #}
{% macro staged_sample(table, names, n_rows) -%}
select {% for name in names -%}
    coalesce({{ sqlassoc.cell_as_text(name) }}, ''){{ ", " if not loop.last }}
{%- endfor %}
from (from {{ table }} limit {{ n_rows }}) as staged
{%- endmacro %}

{% macro drop_staged(table) %}drop table if exists {{ table }}{% endmacro %}
