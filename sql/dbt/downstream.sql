{# Returns the views that this invocation of dbt builds after the current model, by (schema, name). #}
{% macro rebuilt_views() %}
    {% set views = {} %}
    {% for id in sqlassoc.descendants(model.unique_id) if id in selected_resources %}
        {% set node = graph.nodes[id] %}
        {% set kind = {"view": "view", "materialized_view": "materialized view"}.get(node.config.materialized) %}
        {% if kind and node.resource_type == "model" %}
            {% set view = {"schema": node.schema, "name": node.alias, "kind": kind} %}
            {% do views.update({(view.schema, view.name): view}) %}
        {% endif %}
    {% endfor %}
    {{ return(views) }}
{% endmacro %}

{# Returns the ids of the nodes that depend on one, directly or not. #}
{% macro descendants(root) %}
    {% set children = {} %}
    {% for id, node in graph.nodes.items() %}
        {% for parent in node.depends_on.get("nodes", []) %}
            {% do children.setdefault(parent, []).append(id) %}
        {% endfor %}
    {% endfor %}
    {% set found = [root] %}
    {# The loop also visits what it appends. #}
    {% for id in found %}
        {% do found.extend(children.get(id, []) | reject("in", found) | list) %}
    {% endfor %}
    {{ return(found[1:]) }}
{% endmacro %}
