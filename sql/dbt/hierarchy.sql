{# If `hierarchy` names something that dbt builds, points it at this target's relation.
   The database's search path could find another environment's table of that name. #}
{% macro resolve_hierarchy(run) %}
    {% for id, node in graph.nodes.items() if run.options.hierarchy and run.options.hierarchy in [node.name, node.alias]
        and node.resource_type in ["model", "seed", "snapshot"] and node.config.materialized != "ephemeral" %}
        {% if id in model.depends_on.nodes %}
            {% set table = ref(node.package_name, node.name, version=node.get("version")) %}
            {% do run.options.update(hierarchy=[table.database, table.schema, table.identifier] | join(".")) %}
            {{ return("") }}
        {% elif loop.last %}
            {% do sqlassoc.fail("option", "hierarchy: dbt builds " ~ sqlassoc.shown(node.name) ~ ", and may not have"
                ~ ' yet. Add this line to the model: -- depends_on: {{ ref("' ~ node.name ~ '") }}'
                ~ "\nIf you mean another table, name it with its schema.") %}
        {% endif %}
    {% endfor %}
{% endmacro %}
