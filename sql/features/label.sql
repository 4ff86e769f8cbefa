{# label: a name to show for each item. Each stored itemset gets an array of them, in the order of its items. #}

{# Remembers a table of each item's commonest label. #}
{% macro label__read(job, baskets) %}
    {% set labels = sqlassoc.work_table(job.db, "choose labels", sqlassoc.commonest_texts(baskets.rows, "label")) %}
    {% do return(sqlassoc.remembering(baskets, "label", labels)) %}
{% endmacro %}

{% macro label__store(job, results, search) %}
    {% set labels = search.baskets.memo.label %}
    {% set itemsets = sqlassoc.labelled_itemsets(job, results.tables.itemset_data, labels) %}
    {% set typical = sqlassoc.labelled_itemsets(job, results.typical_rows.itemset_data, labels) %}
    {% do return(dict(results, tables=dict(results.tables, itemset_data=itemsets),
        typical_rows=dict(results.typical_rows, itemset_data=typical))) %}
{% endmacro %}

{# Yields each item's commonest text in a column: (item, that column). A tie goes to the first by code point. #}
{% macro commonest_texts(rows, column) -%}
select item, spelling as {{ column }}
from (
    select item, spelling, row_number() over (
        partition by item order by count(*) desc, {{ sqlassoc.dialect("by_code_point", "spelling") }} asc) as place
    from (select item, {{ sqlassoc.plain_text(column) }} as spelling from {{ rows }} as source_rows) as texts
    where spelling is not null
    group by item, spelling
) as ranked
where place = 1
{%- endmacro %}

{# An item of the source, so that it compares with the stored ones. #}
{% macro as_stored_item(job, item) -%}
{{ sqlassoc.as_string(item) if sqlassoc.has_trait(job, "makes_items_text") else item }}
{%- endmacro %}

{# Yields some itemsets with the column `labels`. An item without a label stands for itself. #}
{% macro labelled_itemsets(job, itemsets, labels) -%}
{%- set relation = "(" ~ itemsets ~ ") as itemsets" -%}
{%- set label = "coalesce(label, " ~ sqlassoc.as_string("members.item") ~ ")" -%}
select itemsets.*, labels
from {{ relation }}
join (
    select id, {{ sqlassoc.dialect("list_in_order", label, "place") }} as labels
    from ({{ sqlassoc.dialect("each_element", relation, "id", "items", "item", "place") }}) as members
    left join {{ labels }} as labels on {{ sqlassoc.as_stored_item(job, "labels.item") }} = members.item
    group by id
) as labelled on labelled.id = itemsets.id
{%- endmacro %}
