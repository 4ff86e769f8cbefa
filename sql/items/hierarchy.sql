{# A hierarchy is a table of items and their ever broader categories. A category counts as one more item of each
   basket that holds any of its own, and is called column:value. #}

{# Sets run.hierarchy: its `source`, its `columns`, and the `key_type` under which its items meet the source's. #}
{% macro check_hierarchy(run) -%}
{%- set table = {} -%}
{%- do sqlassoc.use_table(run, run.options.hierarchy, table) -%}
{%- set columns = sqlassoc.fetch_columns(run, "read the hierarchy's columns",
    "select * from " ~ table.source ~ " limit 0") -%}
{%- if not columns[1:] -%}
    {%- do sqlassoc.fail("source", "hierarchy needs the item as its first column, and then ever broader categories.") -%}
{%- endif -%}
{%- set own_type = sqlassoc.fetch_rows(run, "read the hierarchy's type",
    sqlassoc.dialect("column_type", run, table.source, sqlassoc.identifier(columns[0])))[0] -%}
{%- do run.update(hierarchy={"source": table.source, "columns": columns,
    "key_type": own_type if sqlassoc.is_numeric(own_type) else run.source_item}) -%}
{%- endmacro %}

{# Sets run.ancestors, or fails if the hierarchy does not fit run.rows. #}
{% macro read_hierarchy(run) -%}
{%- set columns = run.hierarchy.columns -%}
{%- set items = sqlassoc.materialize(run, "list the items", sqlassoc.distinct_items(run.rows)) -%}
{%- set lines = sqlassoc.materialize(run, "read the hierarchy", sqlassoc.hierarchy_lines(run.hierarchy, items)) -%}
{%- do run.update(ancestors=sqlassoc.materialize(run, "list ancestors", sqlassoc.ancestors(lines, columns))) -%}
{%- do sqlassoc.check_one_parent(run, lines, columns) -%}
{%- set fit = sqlassoc.fetch_rows(run, "match the hierarchy", sqlassoc.hierarchy_fit(items, lines, run.ancestors))[0] -%}
{%- if fit.some_item is not none and not fit.n_found -%}
    {%- do sqlassoc.fail("source", "hierarchy: its first column, " ~ sqlassoc.shown(columns[0])
        ~ ", holds none of the source's items, such as " ~ sqlassoc.shown(fit.some_item)
        ~ ". Put the items first, spelt as in the source.") -%}
{%- elif fit.clash is not none -%}
    {%- do sqlassoc.fail("source", "hierarchy: the source has an item " ~ sqlassoc.shown(fit.clash)
        ~ ", which is also how a category is written. Rename that column of the hierarchy.") -%}
{%- endif -%}
{%- endmacro %}

{# An item in two categories would put both in each of its baskets, and so make a rule between them. #}
{% macro check_one_parent(run, lines, columns) -%}
{%- set most_named = 5 -%}
{%- set query = sqlassoc.items_with_two_parents(lines, columns, run.hierarchy.key_type) -%}
{%- set found = sqlassoc.fetch_rows(run, "check the hierarchy", query ~ "\nlimit " ~ (most_named + 1)) -%}
{%- set examples = [] -%}
{%- for row in found[:most_named] -%}
    {%- do examples.append(sqlassoc.shown(row.item) ~ " is in " ~ sqlassoc.shown(row.one)
        ~ " and " ~ sqlassoc.shown(row.other)) -%}
{%- endfor -%}
{%- if found -%}
    {%- do sqlassoc.fail("source", "hierarchy: an item may have only one category in each column, but "
        ~ examples | join("; ") ~ ("; and there are more" if found[most_named:] else "")
        ~ ". Keep one row for each item, or put the second category in a column of its own.") -%}
{%- endif -%}
{%- endmacro %}

{% macro distinct_items(rows) -%}
select {{ sqlassoc.plain_text("item") }} as item
from (select distinct item from {{ rows }} as source_rows where item is not null) as items
{%- endmacro %}

{# Yields the hierarchy as text, with the source's spelling of the items that it has: (level_0, level_1, …). #}
{% macro hierarchy_lines(hierarchy, items) -%}
{%- set type = hierarchy.key_type -%}
select coalesce(items.item, {{ sqlassoc.without_trailing_zeros("own_item") if sqlassoc.is_numeric(type) else "own_item" }})
    as level_0 {%- for column in hierarchy.columns[1:] %}, level_{{ loop.index }}{% endfor %}
from (
    select {{ sqlassoc.plain_text(sqlassoc.identifier(hierarchy.columns[0])) }} as own_item
    {%- for column in hierarchy.columns[1:] %},
        {{ sqlassoc.literal(column ~ ":") }} || {{ sqlassoc.plain_text(sqlassoc.identifier(column)) }}
            as level_{{ loop.index }}
    {%- endfor %}
    from {{ hierarchy.source }}
) as lines
left join {{ items }} as items on {{ sqlassoc.item_key("items.item", type) }} = {{ sqlassoc.item_key("own_item", type) }}
{%- endmacro %}

{# Yields each item or category with each category above it: (item, ancestor). #}
{% macro ancestors(lines, columns) -%}
{%- set steps = [] -%}
{%- for higher in range(columns | length) %}{% for lower in range(higher) -%}
    {%- do steps.append("select level_" ~ lower ~ " as item, level_" ~ higher ~ " as ancestor from " ~ lines) -%}
{%- endfor %}{% endfor -%}
select distinct item, ancestor
from ({{ steps | join("\n    union all ") }}) as steps
where item is not null and ancestor is not null
{%- endmacro %}

{# Yields the items that have two categories in one column: (item, one, other). #}
{% macro items_with_two_parents(lines, columns, type) -%}
{%- for column in columns[1:] %}
{%- set category = "level_" ~ loop.index %}
select min(level_0) as item, min({{ category }}) as one, max({{ category }}) as other
from {{ lines }} as lines
where level_0 is not null
group by {{ sqlassoc.item_key("level_0", type) }}
having count(distinct {{ category }}) > 1
{{ "union all" if not loop.last else "order by item asc, one asc" }}
{%- endfor %}
{%- endmacro %}

{# Yields one row: (n_found, some_item, clash). They are how many of the source's items the hierarchy has, any one
   item, and one that is spelt like a category. #}
{% macro hierarchy_fit(items, lines, ancestors) -%}
select count(placed.item) as n_found, min(items.item) as some_item, min(categories.ancestor) as clash
from {{ items }} as items
left join (select distinct level_0 as item from {{ lines }} as lines) as placed on placed.item = items.item
left join (select distinct ancestor from {{ ancestors }} as ancestors) as categories on categories.ancestor = items.item
{%- endmacro %}

{# Yields the rows with items as text, then again for each category above the item. #}
{% macro rows_with_ancestors(rows, other_columns, ancestors) -%}
select {{ other_columns | join(", ") }}, {{ sqlassoc.as_string("item") }} as item from {{ rows }} as source_rows
union all
select {{ other_columns | join(", ") }}, ancestor
from {{ rows }} as source_rows
join {{ ancestors }} as ancestors on ancestors.item = {{ sqlassoc.as_string("source_rows.item") }}
{%- endmacro %}
