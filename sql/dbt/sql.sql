{# Returns a model's select that mines the baskets of a ref or a source, and stores nothing. #}
{% macro sql(baskets) %}
    {% set given = sqlassoc.checked_options(kwargs, sqlassoc.one_query_options()) %}
    {% if not execute %}{% do return(sqlassoc.placeholder_query()) %}{% endif %}
    {% do sqlassoc.check_is_stored(baskets, "sql") %}
    {% if not (sqlassoc.is_building() or load_relation(baskets)) %}
        {% do return(sqlassoc.placeholder_query()) %}
    {% endif %}
    {% set db = dict(sqlassoc.new_db(), reads_only=true, may_count=sqlassoc.is_building()) %}
    {% if db.may_count %}{% do sqlassoc.dialect("tune_model", db) %}{% endif %}
    {% do return(sqlassoc.one_query(db, given, sqlassoc.query_source(sqlassoc.all_of(baskets)))) %}
{% endmacro %}
