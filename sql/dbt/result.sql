{# The relation `<model>_<suffix>` of a run. Going through `ref` keeps the lineage. #}
{% macro result(model_relation, suffix) %}
    {% set suffixes = sqlassoc.relations_of("rules") | map(attribute="suffix") | select | list %}
    {% if suffix not in suffixes %}
        {% do sqlassoc.fail("option", "A run has no relation " ~ sqlassoc.shown(suffix) ~ "."
            ~ (sqlassoc.did_you_mean(suffix, suffixes) or " It has " ~ suffixes | join(", ") ~ ".")) %}
    {% endif %}
    {% set mined = sqlassoc.mined_relation(model_relation, "result") %}
    {{ return(mined.incorporate(path={"identifier": mined.identifier ~ "_" ~ suffix})) }}
{% endmacro %}
