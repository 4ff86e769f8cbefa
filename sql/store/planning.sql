{# How a job begins, and what it is to do to each relation under its name: keep it, replace its query, or create it. #}

{# Returns a job with the checks that every kind has. #}
{% macro begin_job(db, kind, options, source) %}
    {% do sqlassoc.check_run_name(options.name) %}
    {% set job = sqlassoc.new_job(db, kind, options, sqlassoc.with_columns(db, source)) %}
    {% set wanted = {"memory_limit": options.get("memory_limit"), "threads": options.get("threads")} %}
    {% set limits = sqlassoc.dialect("resource_limits", db, wanted) %}
    {% do return(dict(job, db=dict(db, run_name=options.name, limits=limits.settings), notes=limits.notes)) %}
{% endmacro %}

{# Takes the job's name, and returns the job with its plan. It comes before any counting, so that a clash or a
   dependent view is reported at once. #}
{% macro with_plan(job) %}
    {% set plan = sqlassoc.claim_results(job.db, job.kind, job.options, {"": []} if job.model else {}) %}
    {% set earlier = sqlassoc.options_of_replaced_run(job) %}
    {% set relations, retyped = [], [] %}
    {% for relation in plan.relations %}
        {% if relation.kind == "view" %}
            {% set view = sqlassoc.in_stored_order(job, plan, relation) %}
            {% do relations.append(sqlassoc.defined_view(job.db, job.options, job.item, view)) %}
        {% else %}
            {% set table = dict(relation, query=none, hash=local_md5(job.shape)) %}
            {% do relations.append(table) %}
            {% if table.name in plan.owned and plan.owned[table.name].definition_hash != table.hash %}
                {% do retyped.append(table.name) %}
            {% endif %}
        {% endif %}
    {% endfor %}
    {% set plan = dict(plan, relations=relations, has_new_segments=earlier.get("by") != job.options.get("by")) %}
    {% set job = dict(job, plan=sqlassoc.with_actions(job, plan, is_retyped=retyped | length > 0)) %}
    {% do sqlassoc.dialect("end_planning", job) %}
    {% do return(job) %}
{% endmacro %}

{# Returns a view's entry. The first release's measures view lacks the rule's names, and can be replaced in place only
   if the user's measures stay before them. #}
{% macro in_stored_order(job, plan, view) %}
    {% if view.suffix != "measures" or view.name not in plan.owned %}{% do return(view) %}{% endif %}
    {% set columns = fromjson(plan.owned[view.name].column_names) %}
    {% set leading = columns[:columns.index("rule")] if "rule" in columns else columns %}
    {% do return(dict(view, arguments=[leading | select("in", job.options.measures or {}) | list])) %}
{% endmacro %}

{# Takes a run's name, and returns a plan with the relations that it is to have. `requested` has the arguments of
   the views on request that are asked for now, by suffix. #}
{% macro claim_results(db, kind, options, requested) %}
    {% set possible, wanted = [], [] %}
    {% for entry in sqlassoc.possible_relations(kind, options) %}
        {% set name = sqlassoc.relation_name(options.name, entry.suffix) %}
        {% do possible.append(dict(entry, name=name, arguments=requested.get(entry.suffix, entry.arguments))) %}
        {% if not entry.on_request or entry.suffix in requested %}{% do wanted.append(name) %}{% endif %}
    {% endfor %}
    {% set owned = sqlassoc.claim_relations(db, options.name, wanted, is_model="" in requested) %}
    {% set relations = [] %}
    {% for relation in possible %}
        {% if relation.name in wanted %}
            {% do relations.append(relation) %}
        {% elif relation.name in owned %}
            {% do relations.append(dict(relation, arguments=fromjson(owned[relation.name].arguments))) %}
        {% endif %}
    {% endfor %}
    {% do return(sqlassoc.new_plan(options.name, relations, owned)) %}
{% endmacro %}

{# Returns the options of the run that a job replaces, or else its own. A run replaces only one of its own kind,
   and an evaluation only an evaluation. #}
{% macro options_of_replaced_run(job) %}
    {% set name = sqlassoc.shown(job.options.name) %}
    {% for earlier in sqlassoc.run_records(job.db, job.options.name) %}
        {% if earlier.kind != job.kind %}
            {% do sqlassoc.fail("conflict", "The name " ~ name ~ " holds " ~ earlier.kind ~ " results, not " ~ job.kind
                ~ ". Pick another name, or drop that run.") %}
        {% elif job.base and "based_on" not in fromjson(earlier.options) %}
            {% do sqlassoc.fail("conflict", "into names the mined run " ~ name
                ~ ", which an evaluation may not replace. Pick another name, or drop that run.") %}
        {% endif %}
        {% do return(fromjson(earlier.options)) %}
    {% endfor %}
    {% do return(job.options) %}
{% endmacro %}

{# Returns a view's entry with its query and hash, and with only those `reads` that the run has. #}
{% macro defined_view(db, options, item, view) %}
    {% set tables = {} %}
    {% for table in sqlassoc.possible_relations("rules", options) if table.suffix in view.reads %}
        {% do tables.update({table.suffix: sqlassoc.dialect("table_in_view", db, options.name, table.suffix)}) %}
    {% endfor %}
    {% set rows = sqlassoc.view_rows(sqlassoc.new_run(options, item, tables), view) %}
    {% set query = sqlassoc.dialect("view_query", db, options.name, rows, tables.values() | list) %}
    {% do return(dict(view, reads=tables | list, query=query, hash=local_md5(query))) %}
{% endmacro %}

{# Returns the plan with each relation's action, and the obsolete ones. Fails if that would harm what is not ours.
   Once a table's column types change, all is made anew. #}
{% macro with_actions(job, plan, is_retyped) %}
    {% set relations = [] %}
    {% for relation in plan.relations %}
        {% set action = "create" if is_retyped else sqlassoc.action_for(job.db, plan, relation) %}
        {% do relations.append(dict(relation, action=action)) %}
    {% endfor %}
    {% set kept = relations | rejectattr("action", "eq", "create") | map(attribute="name") | list %}
    {% set plan = dict(plan, relations=relations, obsolete=plan.owned | reject("in", kept) | list) %}
    {% if plan.obsolete %}
        {% set change = "The run " ~ sqlassoc.shown(plan.name) ~ " would change its "
            ~ ("item type or other column types" if is_retyped else "columns") %}
        {% set remedy = "Drop them first, or mine under another name." %}
        {% do sqlassoc.check_no_dependents(job.db, plan, sqlassoc.views_rebuilt_after(job), change, remedy) %}
        {% do sqlassoc.attachments_at_stake(job.db, plan, relations) %}
    {% endif %}
    {% do return(plan) %}
{% endmacro %}

{% macro action_for(db, plan, relation) %}
    {% set record = plan.owned.get(relation.name) %}
    {% if not record or record.kind != relation.kind %}
        {% do return("create") %}
    {% elif record.definition_hash == relation.hash %}
        {% do return("keep") %}
    {% endif %}
    {# A view that now also reads a new table keeps its columns, and cannot be tried before that is there. #}
    {% for suffix in relation.reads if sqlassoc.relation_name(plan.name, suffix) not in plan.owned %}
        {% do return("replace") %}
    {% endfor %}
    {# A view can be replaced in place if it only gains columns at the end. #}
    {% set old = fromjson(record.column_names) %}
    {% set new = sqlassoc.columns_of(db, "compare columns", "(" ~ relation.query ~ ") as new_view") %}
    {% do return("replace" if new[:old | length] == old else "create") %}
{% endmacro %}

{# Returns the job's plan, changed if the new rows do not fit the tables that were to be kept. A job's shape names
   types without their lengths, scales and collations, which show only in the rows. #}
{% macro plan_for_rows(job, results) %}
    {% set queries, refilled = dict(results.tables, **results.typical_rows), {} %}
    {% for table in job.plan.relations if table.kind == "table" and table.action == "keep" %}
        {% do refilled.update({table.name: queries[table.suffix]}) %}
    {% endfor %}
    {% if refilled and sqlassoc.dialect("outgrows", job.db, refilled) %}
        {% do return(sqlassoc.with_actions(job, job.plan, is_retyped=true)) %}
    {% endif %}
    {% do return(job.plan) %}
{% endmacro %}
