{# Returns a model's select: the rows of a run's links that are worth acting on, the best first. #}
{% macro shortlist(rules) %}
    {% set asked = sqlassoc.checked_options(kwargs, sqlassoc.shortlist_options()) %}
    {% set mined = sqlassoc.built_run(rules, "shortlist") %}
    {% if not mined %}{% do return(sqlassoc.placeholder_query()) %}{% endif %}
    {% set db = sqlassoc.open_model_schema(dict(sqlassoc.new_db(), reads_only=true), mined.database, mined.schema) %}
    {% set options = sqlassoc.load_run(db, mined.identifier).options %}
    {% set records = sqlassoc.check_relations(db, mined.identifier, "links") %}
    {% do sqlassoc.check_shortlist(options, records, asked) %}
    {% do return(sqlassoc.shortlisted_links(sqlassoc.stored_links(db, mined.identifier, records), options, asked)) %}
{% endmacro %}
