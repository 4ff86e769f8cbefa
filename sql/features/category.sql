{# category: the group that each item belongs to, for the links view. Unlike a hierarchy, it is not mined. #}

{# Remembers a table of each item's commonest category. #}
{% macro category__read(job, baskets) %}
    {% set query = sqlassoc.commonest_texts(baskets.rows, "category") %}
    {% do return(sqlassoc.remembering(baskets, "category", sqlassoc.work_table(job.db, "choose categories", query))) %}
{% endmacro %}

{% macro category__store(job, results, search) %}
    {% set categories = sqlassoc.stored_categories(job, results.tables.itemset_data, search.baskets.memo.category) %}
    {% do return(dict(results, tables=dict(results.tables, category_data=categories))) %}
{% endmacro %}

{# Yields each frequent item that has a category, as it is stored: (item, category). #}
{% macro stored_categories(job, itemsets, categories) -%}
select singles.item, category
from (select distinct item from {{ sqlassoc.stored_items("(" ~ itemsets ~ ")") }} as items) as singles
join {{ categories }} as categories on {{ sqlassoc.as_stored_item(job, "categories.item") }} = singles.item
{%- endmacro %}
