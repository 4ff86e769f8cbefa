{# The two ways in which shared code calls code that it does not know by name. #}

{# Calls `<engine>__<name>`, or `standard__<name>` where the engine has no form of its own. #}
{% macro dialect(name) %}
    {% set own = target.type ~ "__" ~ name %}
    {% do return(sqlassoc[own if own in sqlassoc else "standard__" ~ name](*varargs)) %}
{% endmacro %}

{# Passes a value through `<feature>__<point>` of each feature that the job has, and returns what is left.
   features/catalogue.sql lists the points. #}
{% macro with_features(point, job, value) %}
    {% set passed = namespace(value=value) %}
    {% for feature in job.features if feature.name ~ "__" ~ point in sqlassoc %}
        {% set passed.value = sqlassoc[feature.name ~ "__" ~ point](job, passed.value, *varargs) %}
    {% endfor %}
    {% do return(passed.value) %}
{% endmacro %}

{# Returns whether any feature of the job has a trait. features/catalogue.sql lists the traits. #}
{% macro has_trait(job, trait) %}
    {% for feature in job.features if feature.get(trait) %}
        {% do return(true) %}
    {% endfor %}
    {% do return(false) %}
{% endmacro %}

{# Returns a record with what a feature has found out added to its memo. #}
{% macro remembering(record, feature, found) %}
    {% do return(dict(record, memo=dict(record.memo, **{feature: found}))) %}
{% endmacro %}
