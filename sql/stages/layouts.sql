{# Checks the options of a layout, and sets run.rows_query. `columns` maps our names for the basket,
   `by`, label and amount columns to the source's. #}
{% macro check_layout(run, columns) -%}
{%- set options, items = run.options, [] -%}
{%- set layout = options.layout -%}
{%- for name in options.item or [] %}{% do items.append(sqlassoc.source_column(run, "item", name)) %}{% endfor -%}
{%- for column in items if column in (options.basket or []) + (options.by or []) -%}
    {%- do sqlassoc.fail("option", ("by" if column in (options.by or []) else "basket") ~ " and item both name the column "
        ~ sqlassoc.shown(column) ~ ", so no basket could hold two items. Name the order as basket and the product as item.") -%}
{%- endfor -%}
{%- for option, own in {"label": "long", "value": "long", "separator": "list", "bins": "categorical"}.items()
    if options[option] and layout != own -%}
    {%- do sqlassoc.fail("option", option ~ " needs layout=" ~ sqlassoc.shown(own) ~ ", not " ~ sqlassoc.shown(layout) ~ ".") -%}
{%- endfor -%}
{%- set items = items or ([] if layout == "long" else run.source_columns | reject("in", columns.values() | list) | list) -%}
{%- if layout == "long" and not options.basket -%}
    {%- do sqlassoc.fail("option", "basket needs a value: the column that identifies a basket. The source has "
        ~ sqlassoc.shown(run.source_columns[:20])[1:-1] ~ ". If each row is a whole basket, set layout.") -%}
{%- elif not items or (layout in ["long", "list"] and items[1:]) -%}
    {%- do sqlassoc.fail("option", "item needs a value: the one column that holds the items. The source has "
        ~ sqlassoc.shown(run.source_columns[:20])[1:-1] ~ ". If the items are in several columns, set layout.") -%}
{%- endif -%}

{%- if layout == "long" -%}
    {%- set staged = {} -%}
    {%- for ours, theirs in dict(columns, item=items[0]).items() -%}
        {%- do staged.update({ours: sqlassoc.staged_name(run, theirs)}) -%}
    {%- endfor -%}
    {%- do run.update(rows_query=sqlassoc.source_rows(run.source, staged, options.where)) -%}
{%- else -%}
    {%- set kept = {} if options.basket else {"basket_1": sqlassoc.dialect("row_id")} -%}
    {%- for ours, theirs in columns.items() %}{% do kept.update({ours: sqlassoc.source_identifier(run, theirs)}) %}{% endfor -%}
    {%- set types = {} -%}
    {%- for name in items -%}
        {%- do types.update({name: sqlassoc.fetch_rows(run, "read the type of " ~ sqlassoc.shown(name),
            sqlassoc.dialect("column_type", run, run.source, sqlassoc.source_identifier(run, name)))[0]}) -%}
    {%- endfor -%}
    {%- do run.update(source_is_table=false, kept_columns=kept, item_types=types,
        read_columns=(columns.values() | list + items) | unique(case_sensitive=true) | list) -%}
    {%- if layout == "categorical" %}{% do sqlassoc.check_bins(run) %}{% endif -%}
    {%- do run.update(rows_query=sqlassoc.reshaped_source(run, run.source, options.where)) -%}
{%- endif -%}
{%- do sqlassoc.read_type(run, "item", items[0], "item") -%}
{#- Reshaping made the cells plain text, but they are still to be compared as their columns were. -#}
{%- if layout not in ["long", "onehot"] and not run.source_item.collation -%}
    {%- set collations = run.item_types.values() | map(attribute="collation") | select | unique | list -%}
    {%- if run.types.item.is_text and collations | length == 1 -%}
        {%- do run.source_item.update(collation=collations[0]) -%}
    {%- endif -%}
{%- endif -%}
{%- endmacro %}

{% macro reshaped_source(run, source, condition) -%}
{%- set layout, types = run.options.layout, run.item_types -%}
{%- set items = sqlassoc.list_items(run, types) if layout == "list"
    else sqlassoc.dialect("array", sqlassoc[layout ~ "_items"](run, types)) -%}
{%- set piece = "trim(item)" if run.get("is_file") else "item" -%}
{{ sqlassoc.reshaped_rows(source, condition, run.kept_columns, run.basket_keys, items,
    "nullif(" ~ piece ~ ", '')" if run.options.separator else "item") }}
{%- endmacro %}

{% macro list_items(run, types) -%}
{%- set name, type = types.items() | first -%}
{%- if not type.is_nested and not run.options.separator -%}
    {%- do sqlassoc.fail("option", "separator is needed: the column " ~ sqlassoc.shown(name) ~ " holds no arrays. Say what stands between its items.") -%}
{%- endif -%}
{%- set column = sqlassoc.source_identifier(run, name) -%}
{{ column if type.is_nested else sqlassoc.dialect("split", sqlassoc.plain_text(column), run.options.separator) }}
{%- endmacro %}

{% macro wide_items(run, types) -%}
{%- set is_mixed = types.values() | map(attribute="name") | unique | list | length > 1 -%}
{% for name, type in types.items() -%}
    {%- set column = sqlassoc.source_identifier(run, name) -%}
    {{ sqlassoc.as_text(column, type) if is_mixed or type.is_text else column }}
    {{- ", " if not loop.last }}
{%- endfor %}
{%- endmacro %}

{% macro onehot_items(run, types) -%}
{% for name, type in types.items() %}
    {%- set column = sqlassoc.source_identifier(run, name) %}
    case when {{ sqlassoc.is_present(column, type) }} then {{ sqlassoc.literal(name) }} end{{ "," if not loop.last }}
{%- endfor %}
{%- endmacro %}

{% macro categorical_items(run, types) -%}
{% for name, type in types.items() %}
    {%- set column = sqlassoc.source_identifier(run, name) %}
    {{ sqlassoc.literal(name ~ "=") }} || {{ sqlassoc.as_range(column, run.options.bins[name])
        if name in (run.options.bins or {}) else sqlassoc.as_text(column, type) }}{{ "," if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# Leaves run.options.bins as the cuts that were given, by column, and run.n_ranges as the columns still to cut. #}
{% macro check_bins(run) -%}
{%- set bins, types, wanted = run.options.bins, run.item_types, {} -%}
{%- for name, parts in (bins.items() if bins is mapping else []) -%}
    {%- set column = sqlassoc.source_column(run, "bins", name) -%}
    {%- if column not in types or not sqlassoc.is_numeric(types[column]) -%}
        {%- do sqlassoc.fail("source", "bins: the column " ~ sqlassoc.shown(column) ~ " must be an item column that holds only numbers.") -%}
    {%- endif -%}
    {%- do wanted.update({column: parts}) -%}
{%- endfor -%}
{%- for name, type in types.items() if bins is number and sqlassoc.is_numeric(type) %}{% do wanted.update({name: bins}) %}{% endfor -%}
{%- set cuts, n_ranges = {}, {} -%}
{%- for name, parts in wanted.items() -%}
    {%- do n_ranges.update({name: parts | int}) if parts is number else cuts.update({name: parts | unique | sort}) -%}
{%- endfor -%}
{%- do run.update(n_ranges=n_ranges) -%}
{%- do run.options.update(bins=cuts or none) -%}
{%- endmacro %}

{# Finds the cuts of run.n_ranges on a copy of the source, which run.rows_query then reads too.
   The run records them, so an evaluation cuts alike. #}
{% macro find_cuts(run) -%}
{%- set columns, cuts = {}, dict(run.options.bins or {}) -%}
{%- for name in run.read_columns -%}
    {%- do columns.update({sqlassoc.source_identifier(run, name): sqlassoc.staged_name(run, name)}) -%}
{%- endfor -%}
{%- set copy = sqlassoc.materialize(run, "copy the source",
    sqlassoc.source_rows(run.source, columns, run.options.where)) -%}
{%- for name, n_ranges in run.n_ranges.items() -%}
    {%- set values = sqlassoc.source_rows(copy, {"item": sqlassoc.staged_name(run, name)}, none) -%}
    {%- set found = sqlassoc.fetch_rows(run, "cut " ~ sqlassoc.shown(name),
        sqlassoc.equal_count_cuts(values, n_ranges)) -%}
    {%- if found %}{% do cuts.update({name: found | map(attribute="cut") | list}) %}{% endif -%}
{%- endfor -%}
{%- do run.options.update(bins=cuts or none) -%}
{%- do run.update(rows_query=sqlassoc.reshaped_source(run, copy, none)) -%}
{%- endmacro %}
