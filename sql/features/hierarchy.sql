{# A hierarchy is a table of items and their ever broader categories. A category counts as one more item of each
   basket that holds any of its own, and is called column:value. #}

{# Remembers the hierarchy's `table`, its `columns`, and the `key_type` under which its items meet the source's. #}
{% macro hierarchy__check(job, checked) %}
    {% set table = sqlassoc.table_source(job.db, job.options.hierarchy).table %}
    {% set columns = sqlassoc.columns_of(job.db, "read the hierarchy's columns", table) %}
    {% if not columns[1:] %}
        {% do sqlassoc.fail("source",
            "hierarchy needs the item as its first column, and then ever broader categories.") %}
    {% endif %}
    {% set key = sqlassoc.identifier(columns[0]) %}
    {% set own_type = sqlassoc.dialect("column_type", job.db, "read the hierarchy's type", table, key) %}
    {% set key_type = own_type if sqlassoc.is_numeric(own_type) else job.item.in_source %}
    {% do return(sqlassoc.remembering(checked, "hierarchy",
        {"table": table, "columns": columns, "key_type": key_type})) %}
{% endmacro %}

{# Remembers a table of the `ancestors`, or fails if the hierarchy does not fit the baskets. #}
{% macro hierarchy__read(job, baskets) %}
    {% set db, hierarchy = job.db, job.memo.hierarchy %}
    {% set items = sqlassoc.work_table(db, "list the items", sqlassoc.distinct_items(baskets.rows)) %}
    {% set lines = sqlassoc.work_table(db, "read the hierarchy", sqlassoc.hierarchy_lines(hierarchy, items)) %}
    {% set ancestors = sqlassoc.work_table(db, "list ancestors", sqlassoc.ancestors(lines, hierarchy.columns)) %}
    {% do sqlassoc.check_one_parent(db, hierarchy, lines) %}
    {% set fit = sqlassoc.fetch_row(db, "match the hierarchy", sqlassoc.hierarchy_fit(items, lines, ancestors)) %}
    {% if fit.some_item is not none and not fit.n_found %}
        {% do sqlassoc.fail("source", "hierarchy: its first column, " ~ sqlassoc.shown(hierarchy.columns[0])
            ~ ", holds none of the source's items, such as " ~ sqlassoc.shown(fit.some_item)
            ~ ". Put the items first, spelt as in the source.") %}
    {% elif fit.clash is not none %}
        {% do sqlassoc.fail("source", "hierarchy: the source has an item " ~ sqlassoc.shown(fit.clash)
            ~ ", which is also how a category is written. Rename that column of the hierarchy.") %}
    {% endif %}
    {% set baskets = dict(baskets, is_sized=sqlassoc.is_no_category(ancestors)) %}
    {% do return(sqlassoc.remembering(baskets, "hierarchy", ancestors)) %}
{% endmacro %}

{# Adds each item's categories to its basket. A category may be excluded too. #}
{% macro hierarchy__items(job, rows, baskets, columns) %}
    {% set ancestors = job.base.tables.ancestor_data if job.base else baskets.memo.hierarchy %}
    {% set rows = "(" ~ sqlassoc.rows_with_ancestors(rows, columns, ancestors) ~ ")" %}
    {% do return(sqlassoc.exclude__items(job, rows, baskets, columns) if job.options.exclude else rows) %}
{% endmacro %}

{# Remembers a table of the `related_codes`. #}
{% macro hierarchy__first_lists(job, search) %}
    {% set related = sqlassoc.related_codes(search.coded_items, search.baskets.memo.hierarchy) %}
    {% set table = sqlassoc.work_table(job.db, "code the hierarchy", related) %}
    {% do return(sqlassoc.remembering(search, "hierarchy", table)) %}
{% endmacro %}

{% macro hierarchy__admit(job, itemsets, search) -%}
{{ sqlassoc.unrelated_itemsets(itemsets, search.levels[-2].table, search.memo.hierarchy) }}
{%- endmacro %}

{% macro hierarchy__store(job, results, search) %}
    {% set ancestors = sqlassoc.all_of(search.baskets.memo.hierarchy) %}
    {% do return(dict(results, tables=dict(results.tables, ancestor_data=ancestors))) %}
{% endmacro %}

{# An item in two categories would put both in each of its baskets, and so make a rule between them. #}
{% macro check_one_parent(db, hierarchy, lines) %}
    {% set most_named, examples = 5, [] %}
    {% set query = sqlassoc.items_with_two_parents(lines, hierarchy.columns, hierarchy.key_type) %}
    {% set found = sqlassoc.fetch_rows(db, "check the hierarchy", query ~ "\nlimit " ~ (most_named + 1)) %}
    {% for row in found[:most_named] %}
        {% do examples.append(sqlassoc.shown(row.item) ~ " is in " ~ sqlassoc.shown(row.one)
            ~ " and " ~ sqlassoc.shown(row.other)) %}
    {% endfor %}
    {% if found %}
        {% do sqlassoc.fail("source", "hierarchy: an item may have only one category in each column, but "
            ~ examples | join("; ") ~ ("; and there are more" if found[most_named:] else "")
            ~ ". Keep one row for each item, or put the second category in a column of its own.") %}
    {% endif %}
{% endmacro %}

{% macro distinct_items(rows) -%}
select {{ sqlassoc.plain_text("item") }} as item
from (select distinct item from {{ rows }} as source_rows where item is not null) as items
{%- endmacro %}

{# Yields the hierarchy as text, with the source's spelling of the items that it has: (level_0, level_1, …). #}
{% macro hierarchy_lines(hierarchy, items) -%}
{%- set type = hierarchy.key_type -%}
{%- set own_spelling = sqlassoc.without_trailing_zeros("own_item") if sqlassoc.is_numeric(type) else "own_item" -%}
select coalesce(items.item, {{ own_spelling }}) as level_0
    {%- for column in hierarchy.columns[1:] %}, level_{{ loop.index }}{% endfor %}
from (
    select {{ sqlassoc.plain_text(sqlassoc.identifier(hierarchy.columns[0])) }} as own_item
    {%- for column in hierarchy.columns[1:] %},
        {{ sqlassoc.literal(column ~ ":") }} || {{ sqlassoc.plain_text(sqlassoc.identifier(column)) }}
            as level_{{ loop.index }}
    {%- endfor %}
    from {{ hierarchy.table }}
) as lines
left join {{ items }} as items
    on {{ sqlassoc.item_key("items.item", type) }} = {{ sqlassoc.item_key("own_item", type) }}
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

{# Yields each item and category of a segment that lie on one line of the hierarchy: (a, b), b < a. #}
{% macro related_codes(items, ancestors) -%}
select distinct greatest(lower_one.code, higher_one.code) as a, least(lower_one.code, higher_one.code) as b
from {{ ancestors }} as ancestors
join {{ items }} as lower_one on lower_one.item = ancestors.item
join {{ items }} as higher_one on higher_one.item = ancestors.ancestor and higher_one.segment = lower_one.segment
{%- endmacro %}

{# Yields the itemsets that hold no item with its own ancestor. That is so of prefix + a + b
   if prefix + a and prefix + b were admitted, and a and b are unrelated. #}
{% macro unrelated_itemsets(itemsets, parents, relatives) -%}
select itemsets.*
from ({{ itemsets }}) as itemsets
join {{ parents }} as parents on parents.id = itemsets.parent
where exists (select 1 from {{ parents }} as siblings
        where siblings.parent = parents.parent and siblings.code = itemsets.code)
    and not exists (select 1 from {{ relatives }} as relatives where a = parents.code and b = itemsets.code)
{%- endmacro %}

{% macro is_no_category(ancestors) -%}
item not in (select ancestor from {{ ancestors }} as ancestors)
{%- endmacro %}
