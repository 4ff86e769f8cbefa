{# label: a name to show for each item. Each stored itemset gets an array of them, in the order of its items. #}

{# Remembers a table of the `commonest_labels`. #}
{% macro label__read(job, baskets) %}
    {% set labels = sqlassoc.work_table(job.db, "choose labels", sqlassoc.commonest_labels(baskets.rows)) %}
    {% do return(sqlassoc.remembering(baskets, "label", labels)) %}
{% endmacro %}

{% macro label__store(job, results, search) %}
    {% set labels = search.baskets.memo.label %}
    {% set itemsets = sqlassoc.labelled_itemsets(job, results.tables.itemset_data, labels) %}
    {% set typical = sqlassoc.labelled_itemsets(job, results.typical_rows.itemset_data, labels) %}
    {% do return(dict(results, tables=dict(results.tables, itemset_data=itemsets),
        typical_rows=dict(results.typical_rows, itemset_data=typical))) %}
{% endmacro %}

{# Yields each item's commonest label: (item, label). A tie goes to the first by code point. #}
{% macro commonest_labels(rows) -%}
select item, label
from (
    select item, label, row_number() over (
        partition by item order by count(*) desc, {{ sqlassoc.dialect("by_code_point", "label") }} asc) as place
    from (select item, {{ sqlassoc.plain_text("label") }} as label from {{ rows }} as source_rows) as texts
    where label is not null
    group by item, label
) as ranked
where place = 1
{%- endmacro %}

{# Yields some itemsets with the column `labels`. An item without a label stands for itself. #}
{% macro labelled_itemsets(job, itemsets, labels) -%}
{%- set relation = "(" ~ itemsets ~ ") as itemsets" -%}
{%- set label = "coalesce(label, " ~ sqlassoc.as_string("members.item") ~ ")" -%}
{%- set key = sqlassoc.as_string("labels.item") if sqlassoc.has_trait(job, "makes_items_text") else "labels.item" -%}
select itemsets.*, labels
from {{ relation }}
join (
    select id, {{ sqlassoc.dialect("list_in_order", label, "place") }} as labels
    from ({{ sqlassoc.dialect("each_element", relation, "id", "items", "item", "place") }}) as members
    left join {{ labels }} as labels on {{ key }} = members.item
    group by id
) as labelled on labelled.id = itemsets.id
{%- endmacro %}
