{# From codes back to the user's items. #}

{# Returns a table for each level, with the columns of `spelt_itemsets`. #}
{% macro spelt_levels(job, search) %}
    {% set tables = [] %}
    {% for level in search.levels %}
        {% set itemsets = sqlassoc.dialect("spread", level.table, level.size) %}
        {% set parents = tables[-1] if tables else none %}
        {% set query = sqlassoc.spelt_itemsets(itemsets, parents, search.coded_items, search.baskets.item or job.item,
            search.baskets.item_flags) %}
        {% do tables.append(sqlassoc.work_table(job.db, "label level " ~ loop.index, query)) %}
    {% endfor %}
    {% do return(tables) %}
{% endmacro %}

{# Yields a level with its segment, each of the items' `flags` if any item has it, its items in order, its codes, and
   the key of subsets.sql. `parents` is this step's result for the level before, or none for level 1. #}
{% macro spelt_itemsets(level, parents, items, item_type, flags) -%}
{%- set label = sqlassoc.dialect("text_label", "coded.item") if item_type.is_text else "coded.item" -%}
select itemsets.*, labels.segment,
    {%- for flag in flags %} labels.{{ flag }} {{ "or parents." ~ flag if parents }} as {{ flag }},{% endfor %}
    {% if parents is none -%}
    {{ sqlassoc.dialect("array", "label") }} as items, {{ sqlassoc.dialect("array", "itemsets.code") }} as codes,
    {{ sqlassoc.key_with("itemsets.code") }}
    {%- else -%}
    {{ sqlassoc.dialect("insert_sorted", "parents.items", "label", sqlassoc.sortable_item(item_type, "label")) }}
        as items,
    {{ sqlassoc.dialect("appended", "parents.codes", "itemsets.code") }} as codes,
    {{ sqlassoc.key_with("itemsets.code", "parents.head", "parents.tail") }}
    {%- endif %}
from {{ level }} as itemsets
join (select *, {{ label }} as label from {{ items }} as coded) as labels on labels.code = itemsets.code
{%- if parents is not none %}
join {{ parents }} as parents on parents.id = itemsets.parent
{%- endif %}
{%- endmacro %}
