{# Each returns a model's select of ids from some baskets, which are read as the run `rules` read its own. #}

{% macro baskets(rules, lines) %}
    {% set job = sqlassoc.query_job("baskets", rules, lines, kwargs) %}
    {% do return(sqlassoc.selected_ids(job) if job else sqlassoc.placeholder_query()) %}
{% endmacro %}

{% macro customers(rules, lines) %}
    {% set job = sqlassoc.query_job("customers", rules, lines, kwargs) %}
    {% do return(sqlassoc.selected_ids(job) if job else sqlassoc.placeholder_query()) %}
{% endmacro %}
