{# Finding the run behind a `ref`. #}

{# Returns the relation beside which a model's run is stored. That is the model's own, unless
   `dbt clone` made it: a clone is one view of the original, without the rest of the run. #}
{% macro mined_relation(relation, caller_name) %}
    {% if not execute %}{{ return(relation) }}{% endif %}
    {% do sqlassoc.check_is_stored(relation, caller_name) %}
    {% if flags.INTROSPECT is false or not sqlassoc.is_mining_model(relation) %}{{ return(relation) }}{% endif %}
    {{ return(sqlassoc.original_of(relation)) }}
{% endmacro %}

{% macro is_mining_model(relation) %}
    {% for node in graph.nodes.values() if node.config.get("materialized") == "association_rules" %}
        {% for place in [node, node.get("defer_relation")] if place %}
            {% if (place.schema, place.alias) == (relation.schema, relation.identifier) %}{{ return(true) }}{% endif %}
        {% endfor %}
    {% endfor %}
    {{ return(false) }}
{% endmacro %}

{# A clone may itself have been cloned. #}
{% macro original_of(relation) %}
    {% set query = sqlassoc.dialect("cloned_from", relation.database, relation.schema, relation.identifier) %}
    {% set found = sqlassoc.fetch_rows(sqlassoc.new_db(), "look for a clone", query) %}
    {{ return(sqlassoc.original_of(relation.incorporate(path=found[0])) if found else relation) }}
{% endmacro %}

{# Fails for what dbt puts in a relation's place: a subquery, a unit test's input or an ephemeral model. #}
{% macro check_is_stored(relation, caller_name) %}
    {% set name = "sqlassoc." ~ caller_name %}
    {% if relation is string %}
        {% do sqlassoc.fail("option", name ~ " needs the ref() of a model, not text. If this is a test with a where"
            ~ " config, select the rows from sqlassoc.result in a model of their own, and test that.") %}
    {% elif relation.is_cte and model.resource_type == "unit_test" %}
        {% do sqlassoc.fail("option", name ~ " reads a stored run, but a unit test gives only rows. Call it in a"
            ~ " model of its own, ref() that model, and give its rows as the test's input.") %}
    {% elif relation.is_cte %}
        {% do sqlassoc.fail("option", name ~ " cannot read the ephemeral model "
            ~ sqlassoc.shown(relation.identifier.removeprefix("__dbt__cte__"))
            ~ ". Materialize that as a view or a table.") %}
    {% endif %}
{% endmacro %}

{# Returns the `mined_relation`, or none if a mere parse or compile does not find it yet. #}
{% macro built_run(relation, caller_name) %}
    {% if not execute %}{% do return(none) %}{% endif %}
    {% set mined = sqlassoc.mined_relation(relation, caller_name) %}
    {% do return(mined if sqlassoc.is_building() or load_relation(mined) else none) %}
{% endmacro %}

{% macro is_building() %}{% do return(flags.WHICH in ["run", "build"]) %}{% endmacro %}
