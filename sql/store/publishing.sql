{# Replacing a run's results. Tables are refilled and views stay, so that users' own views and grants survive. #}

{# How each kind of job ends. Returns (relations, n_rules, notes, dropped_views): the last are dbt's. #}
{% macro publish(job, results) %}
    {% set results = dict(results, finished_at=sqlassoc.now_in_utc()) %}
    {% if job.kind == "rules" %}
        {% set facts = sqlassoc.stored_facts(job.options, sqlassoc.run_record(job, results)) %}
        {% set results = dict(results, tables=dict(results.tables, run_data=facts)) %}
    {% endif %}
    {% set published = sqlassoc.dialect("publish", job, results) %}
    {% do sqlassoc.clean_up(job.db) %}
    {% do return(dict(published, n_rules=results.n_rules)) %}
{% endmacro %}

{% macro standard__publish(job, results) %}
    {% do sqlassoc.add_late_columns(job.db, job.plan) %}
    {% set db, plan = job.db, sqlassoc.plan_for_rows(job, results) %}
    {% set saved = sqlassoc.save_attachments(db, plan, plan.relations) %}
    {% if plan.obsolete or "replace" in plan.relations | map(attribute="action") %}
        {% do sqlassoc.tune(db, "ddl") %}
    {% endif %}
    {% set dropped_views = sqlassoc.drop_rebuilt_views(db, plan, sqlassoc.views_rebuilt_after(job)) %}
    {% set marked = sqlassoc.carry_out(db, plan, results.tables) %}
    {% set notes = results.notes + sqlassoc.restore_attachments(db, plan, plan.relations, saved) %}
    {% do sqlassoc.record_relations(db, plan.name, plan.relations, marked) %}
    {% do sqlassoc.record_run(db, sqlassoc.run_record(job, dict(results, notes=notes))) %}
    {% do return({"relations": plan.relations, "notes": notes, "dropped_views": dropped_views}) %}
{% endmacro %}

{# Making a table anew would cost the views that read it. #}
{% macro add_late_columns(db, plan) %}
    {% for table in plan.relations if table.kind == "table" and table.action == "keep" %}
        {% for column in table.late_columns if column not in fromjson(plan.owned[table.name].column_names) %}
            {% do sqlassoc.tune(db, "ddl") %}
            {% do sqlassoc.run_statement(db, "add a column to " ~ table.name,
                sqlassoc.dialect("add_text_column", sqlassoc.relation(db, table.name), sqlassoc.identifier(column))) %}
        {% endfor %}
    {% endfor %}
{% endmacro %}

{# Drops, creates and refills as planned. Returns the names of the relations that now have our mark. #}
{% macro carry_out(db, plan, queries) %}
    {# A table that is no longer wanted goes last, as a view reads it until that is replaced. #}
    {% set wanted, unwanted_tables = plan.relations | map(attribute="name") | list, [] %}
    {% for name in plan.obsolete if plan.owned[name].kind == "table" and name not in wanted %}
        {% do unwanted_tables.append(name) %}
    {% endfor %}
    {% do sqlassoc.drop_relations(db, plan, plan.obsolete | reject("in", unwanted_tables) | list) %}

    {% set tables, marked = plan.relations | selectattr("kind", "eq", "table") | list, [] %}
    {% do sqlassoc.fill_tables(db, tables, queries) %}
    {% for view in plan.relations if view.kind == "view" %}
        {% if view.action != "keep" %}{% do sqlassoc.standard__register_view(db, plan, view) %}{% endif %}
        {% if view.action != "keep" or plan.owned[view.name].is_marked %}{% do marked.append(view.name) %}{% endif %}
    {% endfor %}
    {% do sqlassoc.drop_relations(db, plan, unwanted_tables) %}
    {% do return(marked + sqlassoc.dialect("mark_tables", db, plan, tables)) %}
{% endmacro %}

{% macro fill_tables(db, tables, queries) %}
    {% set created, refilled = tables | selectattr("action", "eq", "create") | list, {} %}
    {% for table in created %}
        {% set statement = "create table " ~ sqlassoc.relation(db, table.name) ~ " as\n" ~ queries[table.suffix] %}
        {% do sqlassoc.run_statement(db, "store " ~ table.name, statement) %}
    {% endfor %}
    {% do sqlassoc.tune(db, "indexing") %}
    {% for table in created %}
        {% do sqlassoc.index_table(db, table) %}
    {% endfor %}
    {% for table in tables if table.action != "create" %}
        {% do refilled.update({table.name: queries[table.suffix]}) %}
    {% endfor %}
    {% do sqlassoc.dialect("refill", db, refilled) %}
{% endmacro %}

{% macro index_table(db, table) %}
    {% set relation, step = sqlassoc.relation(db, table.name), "index " ~ table.name %}
    {% for column, method in table.indexes.items() %}
        {% do sqlassoc.run_statement(db, step, sqlassoc.dialect("index", relation, column, method)) %}
    {% endfor %}
    {% do sqlassoc.run_statement(db, step, sqlassoc.dialect("analyze", relation)) %}
{% endmacro %}

{# Returns whether the view now has our mark. #}
{% macro standard__register_view(db, plan, view) %}
    {% set verb = "create or replace view " if view.action == "replace" else "create view " %}
    {% set statement = verb ~ sqlassoc.relation(db, view.name) ~ " as\n" ~ view.query %}
    {% do sqlassoc.run_statement(db, "register " ~ view.name, statement) %}
    {% do return(true) %}
{% endmacro %}

{# Adds views that are on request to a stored run, and leaves the rest as it is.
   `requested` has their arguments, by suffix. #}
{% macro add_views(db, run, requested) %}
    {% set plan, views = sqlassoc.claim_results(db, "rules", run.options, requested), [] %}
    {% for entry in plan.relations if entry.suffix in requested %}
        {% set action = "replace" if entry.name in plan.owned else "create" %}
        {% do views.append(dict(sqlassoc.defined_view(db, run.options, run.item, entry), action=action)) %}
    {% endfor %}
    {% set saved = sqlassoc.save_attachments(db, plan, views) %}
    {% set marked, others = [], [] %}
    {% for view in views %}
        {% set is_marked = sqlassoc.dialect("register_view", db, plan, view) %}
        {% if is_marked %}{% do marked.append(view.name) %}{% endif %}
    {% endfor %}
    {% do sqlassoc.restore_attachments(db, plan, views, saved) %}
    {% for name, record in plan.owned.items() if name not in views | map(attribute="name") %}
        {% do others.append({
            "name": name, "kind": record.kind, "hash": record.definition_hash, "arguments": fromjson(record.arguments),
        }) %}
        {% if record.is_marked %}{% do marked.append(name) %}{% endif %}
    {% endfor %}
    {% do sqlassoc.record_relations(db, plan.name, views + others, marked) %}
{% endmacro %}

{% macro drop_run(db, name) %}
    {% set owned = sqlassoc.claim_relations(db, name, []) %}
    {% set plan = dict(sqlassoc.new_plan(name, [], owned), obsolete=owned | list) %}
    {% set reason = "The run " ~ sqlassoc.shown(name) ~ " was to be dropped" %}
    {% do sqlassoc.check_no_dependents(db, plan, {}, reason, "Drop them first.") %}
    {% do sqlassoc.tune(db, "ddl") %}
    {% do sqlassoc.drop_relations(db, plan, plan.obsolete) %}
    {% do sqlassoc.record_relations(db, name, []) %}
    {% do sqlassoc.dialect("forget", db, name, owned) %}
    {% do sqlassoc.restore_settings(db) %}
{% endmacro %}

{# Drops some of the relations that a plan's run owns, views first. Never cascades. #}
{% macro drop_relations(db, plan, names) %}
    {% for kind in ["view", "table"] %}
        {% set alike = plan.owned.values() | selectattr("kind", "eq", kind) | map(attribute="relation")
            | select("in", names) | list %}
        {% if alike %}{% do sqlassoc.dialect("drop", db, sqlassoc.dialect("stored_kind", kind), alike) %}{% endif %}
    {% endfor %}
{% endmacro %}
