{# Other people's views that read a run's relations. We refuse to break them, unless dbt is about to make them again.
   `rebuilt` has those by (schema, name), each as (schema, name, kind). #}

{% macro views_rebuilt_after(job) %}
    {% do return(job.model.rebuilt_views if job.model else {}) %}
{% endmacro %}

{# Fails, naming them, if views that are not the run's own read any of a plan's obsolete relations. #}
{% macro check_no_dependents(db, plan, rebuilt, reason, remedy) %}
    {% set blocking = sqlassoc.dependents_of(db, plan, rebuilt, db.schema, plan.obsolete).blocking %}
    {% if blocking %}
        {% do sqlassoc.fail("conflict", reason ~ ", but these read its results: "
            ~ sqlassoc.listed(blocking | unique(case_sensitive=true) | sort) ~ ". Nothing was changed. " ~ remedy) %}
    {% endif %}
{% endmacro %}

{# Returns what reads some relations of a schema: `blocking`, as names, and `to_drop`, the rebuilt views that must
   make way, each after those that read it. #}
{% macro dependents_of(db, plan, rebuilt, schema, names) %}
    {% set blocking, to_drop = [], [] %}
    {% for row in (sqlassoc.dialect("dependents", dict(db, schema=schema), names, plan) if names else []) %}
        {% set is_itself = row.schema == schema and row.name in names %}
        {% set is_ours = row.schema == db.schema and row.name in plan.owned %}
        {% set view = rebuilt.get((row.schema, row.name)) %}
        {% if is_itself or is_ours %}
            {% continue %}
        {% elif not view %}
            {% do blocking.append(row.schema ~ "." ~ row.name) %}
        {% elif view not in to_drop and sqlassoc.dialect("views_block_drops") %}
            {% set further = sqlassoc.dependents_of(db, plan, rebuilt, row.schema, [row.name]) %}
            {% do blocking.extend(further.blocking) %}
            {% do to_drop.extend((further.to_drop + [view]) | reject("in", to_drop) | list) %}
        {% endif %}
    {% endfor %}
    {% do return({"blocking": blocking, "to_drop": to_drop}) %}
{% endmacro %}

{# Drops the rebuilt views that read a plan's obsolete relations, and returns them. #}
{% macro drop_rebuilt_views(db, plan, rebuilt) %}
    {% set views = sqlassoc.dependents_of(db, plan, rebuilt, db.schema, plan.obsolete).to_drop if rebuilt else [] %}
    {% for view in views %}
        {% set relation = sqlassoc.identifier(view.schema) ~ "." ~ sqlassoc.identifier(view.name) %}
        {% do sqlassoc.run_statement(db, "drop " ~ view.name, "drop " ~ view.kind ~ " " ~ relation) %}
    {% endfor %}
    {% do return(views) %}
{% endmacro %}
