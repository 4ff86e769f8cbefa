{# The shapes that a source may have. Each layout but "long" gives an array of items for each row of the
   source, which is then spread out to one item a row.

   The input's `reshaping` has what that needs:
     kept      the SQL of the columns beside the item, by our names
     types     the type of each column that holds items, by its name
     columns   all the columns of the source that are read
     condition the one that the source's rows must meet, or none
     n_ranges  into how many ranges each column is still to be cut: see bins.sql #}

{# Returns the job with its input. `columns` maps our names for the columns beside the item to the source's. #}
{% macro with_layout(job, columns, items) %}
    {% set options, source, condition = job.options, job.source, sqlassoc.source_condition(job) %}
    {% set basket_keys = (columns | list)[:options.basket | length] if options.basket else ["basket_1"] %}
    {% set other_columns = (basket_keys + columns | list) | unique | list %}
    {% if options.layout == "long" %}
        {% set rows = sqlassoc.source_rows(source, dict(columns, item=items[0]), condition) %}
        {% do return(dict(job, input=sqlassoc.new_input(rows, basket_keys, other_columns))) %}
    {% endif %}

    {% set kept = {} if options.basket else {"basket_1": sqlassoc.dialect("row_id")} %}
    {% for ours, theirs in columns.items() %}
        {% do kept.update({ours: sqlassoc.source_identifier(source, theirs)}) %}
    {% endfor %}
    {% set types = sqlassoc.types_of_columns(job.db, source, items) %}
    {% set cuts, n_ranges = sqlassoc.bins_by_column(source, options.bins, types) %}
    {% set read = (columns.values() | list + items) | unique(case_sensitive=true) | list %}
    {% set condition = sqlassoc.with_known_target(job, types, condition) if options.target else condition %}
    {% set reshaping = {"kept": kept, "types": types, "columns": read, "condition": condition, "n_ranges": n_ranges} %}
    {% set job = dict(job, options=dict(options, bins=cuts or none),
        input=sqlassoc.new_input(none, basket_keys, other_columns, reshaping)) %}
    {% do return(dict(job, input=dict(job.input, rows=sqlassoc.reshaped_rows(job, source.table, condition)))) %}
{% endmacro %}

{# Yields a condition on the source's rows, if any, with one more: that the target has a value. #}
{% macro with_known_target(job, types, condition) -%}
{%- set column = sqlassoc.source_identifier(job.source, job.options.target) -%}
{{ column }} is not null
{%- if sqlassoc.is_numeric(types[job.options.target]) %}
    and {{ sqlassoc.dialect("double", column) }} <> {{ sqlassoc.double_literal("NaN") }}
{%- endif %}
{%- if condition %} and (
{{ condition }}
){% endif %}
{%- endmacro %}

{% macro types_of_columns(db, source, names) %}
    {% set types = {} %}
    {% for name in names %}
        {% set step, column = "read the type of " ~ sqlassoc.shown(name), sqlassoc.source_identifier(source, name) %}
        {% do types.update({name: sqlassoc.dialect("column_type", db, step, source.table, column)}) %}
    {% endfor %}
    {% do return(types) %}
{% endmacro %}

{# Yields (the kept columns, item) for the rows of a table that meet a condition.
   A NULL item keeps each empty basket, and is all that is left of a row with no basket. #}
{% macro reshaped_rows(job, table, condition) -%}
{%- set kept = job.input.reshaping.kept -%}
{%- set baskets -%}
(select {% for name, sql in kept.items() %}{{ sql }} as {{ name }}, {% endfor -%}
    {{ sqlassoc.items_of_row(job) }} as items
from {{ table }}{{ sqlassoc.where_clause(condition) }}) as source_rows
{%- endset -%}
{%- set items = "case when " ~ sqlassoc.has_basket(job.input.basket_keys) ~ " then items end" -%}
select {{ kept | join(", ") }}, {{ "nullif(item, '')" if job.options.separator else "item" }} as item
from (
    {{ sqlassoc.dialect("each_element", baskets, kept | join(", "), sqlassoc.dialect("with_null", items), "item") }}
) as unnested
{%- endmacro %}

{# Returns the expression for the array of a row's items. #}
{% macro items_of_row(job) %}
    {% set layout, types = job.options.layout, job.input.reshaping.types %}
    {% set has_one_type = types.values() | map(attribute="name") | unique | list | length == 1 %}
    {% set items = [] %}
    {% for name, type in types.items() %}
        {% set column = sqlassoc.source_identifier(job.source, name) %}
        {% if layout == "list" or job.source.arrays %}
            {% do return(sqlassoc.items_of_list(name, column, type, job.options.separator)) %}
        {% elif layout == "wide" %}
            {% do items.append(column if has_one_type and not type.is_text else sqlassoc.as_text(column, type)) %}
        {% elif layout == "onehot" %}
            {% set is_present = sqlassoc.is_present(column, type) %}
            {% do items.append("case when " ~ is_present ~ " then " ~ sqlassoc.literal(name) ~ " end") %}
        {% else %}
            {% set cuts = (job.options.bins or {}).get(name) %}
            {% set value = sqlassoc.as_range(column, cuts) if cuts else sqlassoc.as_text(column, type) %}
            {% do items.append(sqlassoc.literal(name ~ "=") ~ " || " ~ value) %}
        {% endif %}
    {% endfor %}
    {% do return(sqlassoc.dialect("array", items | join(",\n    "))) %}
{% endmacro %}

{% macro items_of_list(name, column, type, separator) %}
    {% if type.is_nested %}
        {% do return(column) %}
    {% elif not separator %}
        {% do sqlassoc.fail("option", "separator is needed: the column " ~ sqlassoc.shown(name)
            ~ " does not hold arrays. Give the text between its items, such as ','.") %}
    {% endif %}
    {% do return(sqlassoc.dialect("split", sqlassoc.plain_text(column), separator)) %}
{% endmacro %}

{# A condition that a one-hot cell holds its item: it is true, or a count above 0.
   Other text fails a cast, whose message then carries the remedy. #}
{% macro is_present(column, type) -%}
{%- if sqlassoc.is_numeric(type) -%}
{{ column }} > 0 and {{ sqlassoc.dialect("double", column) }} <> {{ sqlassoc.double_literal("NaN") }}
{%- elif type.name | lower == "boolean" -%}
{{ column }}
{%- else -%}
{%- set text = "lower(trim(" ~ sqlassoc.plain_text(column) ~ "))" -%}
{%- set is_number = sqlassoc.dialect("matches", text, "^[-+]?[0-9]*[.]?[0-9]+(e[-+]?[0-9]+)?$") -%}
{%- set remedy = "one-hot cells must be true, false or a number; mend this one, or name the columns with item: " -%}
{%- set number = "case when " ~ is_number ~ " then '' else " ~ sqlassoc.literal(remedy) ~ " end || " ~ text -%}
case when {{ text }} in ('true', 't', 'yes', 'y', 'x') then true
    when {{ text }} in ('false', 'f', 'no', 'n', '') then false
    else {{ sqlassoc.dialect("strict_double", number) }} > 0 end
{%- endif -%}
{%- endmacro %}

{# A value as text, alike on every engine: one writes a whole double as 1 and another as 1.0. #}
{% macro as_text(column, type) -%}
{%- set text = sqlassoc.plain_text(column) if type.is_text else sqlassoc.as_string(column) -%}
{{ "regexp_replace(" ~ text ~ ", '[.]0+$', '')" if sqlassoc.is_numeric(type) else text }}
{%- endmacro %}
