{# sqlassoc_runs, which has one row for each run of a schema. #}

{# Returns the rows of sqlassoc_runs in the order of their names, or only that of one name. #}
{% macro run_records(db, name=none) %}
    {% do return(sqlassoc.fetch_rows(db, "read the catalogue", sqlassoc.catalogue_rows(db, name))) %}
{% endmacro %}

{% macro catalogue_rows(db, name=none) -%}
select * from {{ sqlassoc.relation(db, "sqlassoc_runs") }}
{%- if name is not none %} where name = {{ sqlassoc.literal(name) }}{% endif %}
order by name asc
{%- endmacro %}

{# Returns a job's row of sqlassoc_runs, with the columns in their order. #}
{% macro run_record(job, results) %}
    {% set now = modules.datetime.datetime.now().timestamp() %}
    {% do return({
        "name": job.options.name, "kind": job.kind, "source": job.source.name, "options": tojson(job.options),
        "item_type": job.item.name if job.item else none, "n_baskets": results.n_baskets,
        "n_skipped_rows": results.n_skipped_rows, "min_count": results.min_count, "n_itemsets": results.sizes | sum,
        "n_rules": results.n_rules, "itemsets_by_length": tojson(results.sizes), "notes": tojson(results.notes),
        "finished_at": results.finished_at, "seconds": now - job.started, "version": sqlassoc.version(),
    }) %}
{% endmacro %}

{% macro now_in_utc() %}
    {% set since_1970 = modules.datetime.timedelta(seconds=modules.datetime.datetime.now().timestamp()) %}
    {% do return(modules.datetime.datetime(1970, 1, 1) + since_1970) %}
{% endmacro %}

{% macro record_run(db, record) %}
    {% do sqlassoc.standard__forget(db, record.name, {}) %}
    {% do sqlassoc.run_statement(db, "record the run", sqlassoc.run_insertion(db, record)) %}
{% endmacro %}

{% macro run_insertion(db, record) -%}
insert into {{ sqlassoc.relation(db, "sqlassoc_runs") }} ({{ record | join(", ") }})
values ({{ sqlassoc.literals(record.values()) }})
{%- endmacro %}

{# Removes a run's row. `owned` are the relations that it had. #}
{% macro standard__forget(db, name, owned) %}
    {% set statement = "delete from " ~ sqlassoc.relation(db, "sqlassoc_runs") ~ " where name = "
        ~ sqlassoc.literal(name) %}
    {% do sqlassoc.run_statement(db, "forget the run", statement) %}
{% endmacro %}

{# Returns the stored run of rules called `name`, or fails. #}
{% macro load_run(db, name) %}
    {% set records = sqlassoc.run_records(db) | selectattr("kind", "eq", "rules") | list if db.revision else [] %}
    {% for record in records if record.name == name %}
        {% do sqlassoc.check_relations(db, name) %}
        {% set run = sqlassoc.stored_run(db, fromjson(record.options), record.item_type) %}
        {% do return(dict(run, record=record, sizes=fromjson(record.itemsets_by_length),
            tables=sqlassoc.dialect("pinned_tables", db, name, run.tables))) %}
    {% endfor %}
    {% do sqlassoc.refuse_unknown_run(db, "run of rules", name, records | map(attribute="name") | list) %}
{% endmacro %}

{% macro refuse_unknown_run(db, sought, name, names) %}
    {% do sqlassoc.fail("not found", "There is no " ~ sought ~ " " ~ sqlassoc.shown(name) ~ " in the schema "
        ~ sqlassoc.shown(db.schema) ~ "."
        ~ (sqlassoc.did_you_mean(name, names) or " Its runs: " ~ (names | join(", ") or "none") ~ ".")) %}
{% endmacro %}

{# Returns a stored run from its options and item type alone, without a look at the database. #}
{% macro stored_run(db, options, item_type) %}
    {% set tables = {} %}
    {% for table in sqlassoc.possible_relations("rules", options) if table.kind == "table" %}
        {% set name = sqlassoc.relation_name(options.name, table.suffix) %}
        {% do tables.update({table.suffix: sqlassoc.relation(db, name)}) %}
    {% endfor %}
    {% set in_source = options.get("source_item", {"name": item_type, "collation": none}) %}
    {% set item = sqlassoc.new_item_type(item_type, in_source) %}
    {% do return(sqlassoc.new_run(sqlassoc.with_defaults(options), item, tables)) %}
{% endmacro %}

{# Returns a stored run, which no one else can replace until the transaction ends, and tunes the engine to read it. #}
{% macro hold_run(db, name) %}
    {% do sqlassoc.dialect("lock_name", db, name) %}
    {% set run = sqlassoc.load_run(db, name) %}
    {% for stage in ["reading", "counting"] %}
        {% do sqlassoc.tune(db, stage) %}
    {% endfor %}
    {% do return(run) %}
{% endmacro %}

{# Fails if `values` do not give one for each `by` column of a run. #}
{% macro check_segment(run, values) %}
    {% set by = run.options.by or [] %}
    {% if values | sort != by | sort %}
        {% do sqlassoc.refuse_option("segment", values, "a value for each of " ~ by) %}
    {% endif %}
{% endmacro %}
