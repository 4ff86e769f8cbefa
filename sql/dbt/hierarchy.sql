{# Returns the option `hierarchy`. If it names something that dbt builds, that is this target's relation.
   The database's search path could find another environment's table of that name. #}
{% macro resolved_hierarchy(name) %}
    {% for id, node in graph.nodes.items() if name and name in [node.name, node.alias]
        and node.resource_type in ["model", "seed", "snapshot"] and node.config.materialized != "ephemeral" %}
        {% if id in model.depends_on.nodes %}
            {% set table = ref(node.package_name, node.name, version=node.get("version")) %}
            {% do return([table.database, table.schema, table.identifier] | join(".")) %}
        {% elif loop.last %}
            {% do sqlassoc.fail("option", "hierarchy: dbt builds " ~ sqlassoc.shown(node.name) ~ ", and may do so only"
                ~ ' after this model. Add this line to the model: -- depends_on: {{ ref("' ~ node.name ~ '") }}'
                ~ "\nIf you mean another table, name it with its schema.") %}
        {% endif %}
    {% endfor %}
    {% do return(name) %}
{% endmacro %}
