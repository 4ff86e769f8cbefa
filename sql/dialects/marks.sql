{# On DuckDB and PostgreSQL each relation that we make has a mark in its definition. A dump keeps it,
   and a comment does not touch it, but dropping or replacing the relation loses it. Release 0.1.0
   made no marks, so a record says whether its relation was given one. #}

{# A view's mark is the alias at the very end of its query, so that adding to the query undoes it. #}
{% macro view_mark() %}sqlassoc_view{% endmacro %}

{% macro marked_view(query) -%}
select * from (
{{ query }}
) as {{ sqlassoc.view_mark() }}
{%- endmacro %}

{# Yields the columns is_marked and reads_itemsets, from the engine's text of a view. #}
{% macro marks_in_view(definition) -%}
rtrim({{ definition }}, '";' || chr(10)) like '%{{ sqlassoc.view_mark() }}' as is_marked,
    strpos({{ definition }}, '_itemset_data') > 0 as reads_itemsets
{%- endmacro %}

{# Does the work of `unmarked_relations`, given rows of (name, is_marked, reads_itemsets).
   Of a view that never had a mark, we know only that it reads the run's itemsets. #}
{% macro without_marks(records, found) %}
    {% set unmarked = [] %}
    {% for record in records %}
        {% for row in found if row.name == record.relation %}
            {% set is_ours = row.is_marked if record.is_marked else record.kind != "view" or row.reads_itemsets %}
            {% if not is_ours %}{% do unmarked.append(row.name) %}{% endif %}
        {% endfor %}
    {% endfor %}
    {% do return(unmarked) %}
{% endmacro %}
