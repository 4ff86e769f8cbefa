{# What people attach to a run's relations, such as comments, indexes and policies, and who may use them.
   Where making a relation anew would lose any of it, it is put back or the run is refused.

   A dialect's `attachments` gives rows of (relation, what, column_name, statement), in order. The statement
   attaches the thing again, and is NULL if none can. A thing with a column_name goes with that column. #}

{# Returns what the actions on some of a plan's relations would lose: (attachments, access). #}
{% macro save_attachments(db, plan, relations) %}
    {% set creates = "create" in relations | map(attribute="action") %}
    {% do return({
        "attachments": sqlassoc.attachments_at_stake(db, plan, relations),
        "access": sqlassoc.dialect("access", db, plan.owned | list) if creates else {},
    }) %}
{% endmacro %}

{# Returns the attachments that those actions would lose, and fails if some cannot be put back. #}
{% macro attachments_at_stake(db, plan, relations) %}
    {% set standing, lost = [], [] %}
    {% for relation in relations if relation.name in plan.owned and plan.owned[relation.name].kind == relation.kind %}
        {% do standing.append(relation) %}
    {% endfor %}
    {% set attachments = sqlassoc.dialect("attachments", db, standing, plan.has_new_segments) %}
    {% for attachment in attachments if attachment.statement is none %}
        {% do lost.append(sqlassoc.shown(attachment.relation) ~ " would lose " ~ attachment.what) %}
    {% endfor %}
    {% if lost %}
        {% do sqlassoc.fail("conflict", "The run " ~ sqlassoc.shown(plan.name) ~ " must recreate tables or views, and "
            ~ lost | unique(case_sensitive=true) | sort | join("; ")
            ~ ". Nothing was changed. Remove these and add them again afterwards, or mine under another name.") %}
    {% endif %}
    {% do return(attachments) %}
{% endmacro %}

{# Puts back what was saved. Returns notes for the user. #}
{% macro restore_attachments(db, plan, relations, saved) %}
    {% set names = saved.attachments | selectattr("column_name") | map(attribute="relation") | list %}
    {% set described = sqlassoc.dialect("describe_relations", db, names) if names else {} %}
    {% for attachment in saved.attachments
        if attachment.column_name is none or attachment.column_name in described[attachment.relation].columns %}
        {% set step = "keep " ~ attachment.what ~ " on " ~ attachment.relation ~ " (remove it if it no longer fits)" %}
        {% do sqlassoc.run_statement(db, step, attachment.statement) %}
    {% endfor %}
    {% if not saved.access %}{% do return([]) %}{% endif %}
    {% set created = relations | selectattr("action", "eq", "create") | list %}
    {% do return(sqlassoc.dialect("restore_access", db, plan, created, saved.access)) %}
{% endmacro %}
