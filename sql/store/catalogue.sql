{# Finding and upkeep of the catalogue, which each schema with runs has:
   sqlassoc_version, sqlassoc_runs (see runs.sql), sqlassoc_relations (see ownership.sql) and sqlassoc_measures. #}

{# Returns `db` with the place of the results and the state of its catalogue. No schema means the current one. #}
{% macro open_schema(db, schema) %}
    {% set place = sqlassoc.dialect("place", db, schema) %}
    {% if place.needs_version %}
        {% do sqlassoc.fail("conflict", "sqlassoc needs " ~ place.needs_version ~ " or later. Upgrade the database.") %}
    {% elif place.schema is none or place.schema.encode("utf-8") | length > sqlassoc.longest_name_in_bytes() %}
        {% do sqlassoc.fail("option", "schema must name the schema for the results, in at most "
            ~ sqlassoc.longest_name_in_bytes() ~ " bytes.") %}
    {% endif %}
    {% do return(sqlassoc.with_revision(dict(db, database=place.database, schema=place.schema,
        namespace=sqlassoc.dialect("namespace", place.database, place.schema), schema_exists=place.schema_exists))) %}
{% endmacro %}

{# Returns `db` with the catalogue's revision, and what it lacks. #}
{% macro with_revision(db) %}
    {% set tables = ["sqlassoc_version", "sqlassoc_runs", "sqlassoc_relations", "sqlassoc_measures"] %}
    {% set found = sqlassoc.dialect("relations_named", db, tables) | map(attribute="wanted") | list %}
    {% set known, measures = sqlassoc.revisions(), sqlassoc.measures() | map(attribute="name") | list %}
    {% if not found %}
        {% do return(dict(db, revision=none, pending_revisions=known, missing_measures=measures)) %}
    {% endif %}
    {% set revision = sqlassoc.checked_revision(db, found) %}
    {% set is_kept_up = "sqlassoc_measures" in found and not db.reads_only %}
    {% set listed = sqlassoc.listed_measures(db) if is_kept_up else measures %}
    {% do return(dict(db, revision=revision, pending_revisions=known[known.index(revision) + 1:],
        missing_measures=measures | reject("in", listed) | list)) %}
{% endmacro %}

{# `found` are the tables of the catalogue that the schema has. #}
{% macro checked_revision(db, found) %}
    {% set query = sqlassoc.all_rows(db, "sqlassoc_version") if "sqlassoc_version" in found else "" %}
    {% set stamps = sqlassoc.fetch_rows(db, "read the catalogue's version", query) %}
    {% set revision = stamps[0].get("version_num") if stamps else none %}
    {% if revision is none %}
        {% do sqlassoc.refuse_catalogue(db, found) %}
    {% elif revision not in sqlassoc.revisions() %}
        {% do sqlassoc.fail("conflict", "The catalogue in the schema " ~ sqlassoc.shown(db.schema)
            ~ " is at revision " ~ sqlassoc.shown(revision) ~ ", from a newer release than " ~ sqlassoc.version()
            ~ ". Upgrade sqlassoc.") %}
    {% endif %}
    {% do return(revision) %}
{% endmacro %}

{% macro refuse_catalogue(db, tables) %}
    {% do sqlassoc.fail("conflict",
        "The schema " ~ sqlassoc.shown(db.schema) ~ " holds " ~ tables | sort | join(" and ")
        ~ ", which sqlassoc did not make. Rename it, or pick another schema.") %}
{% endmacro %}

{% macro needs_upgrade(db) %}
    {% do return(db.pending_revisions | length + db.missing_measures | length > 0) %}
{% endmacro %}

{# Readies the schema for an upgrade. Returns `db` as it is now, since another job may have done it meanwhile. #}
{% macro begin_upgrade(db) %}
    {% do sqlassoc.ensure_schema(db) %}
    {% do return(sqlassoc.with_revision(dict(db, schema_exists=true))) %}
{% endmacro %}

{# Follows the pending revisions. Returns `db` with a catalogue that is up to date. #}
{% macro finish_upgrade(db) %}
    {% if db.missing_measures %}
        {% do sqlassoc.dialect("add_measures", db, sqlassoc.described_measures()) %}
    {% endif %}
    {% do return(dict(db, revision=sqlassoc.revisions()[-1], pending_revisions=[], missing_measures=[])) %}
{% endmacro %}

{# Locks the schema against our other sessions for this transaction, and creates it if it is missing. #}
{% macro ensure_schema(db) %}
    {% do sqlassoc.dialect("lock_schema", db) %}
    {% if not db.schema_exists %}
        {% do sqlassoc.run_statement(db, "create the schema", "create schema if not exists " ~ db.namespace) %}
    {% endif %}
{% endmacro %}

{% macro listed_measures(db) %}
    {% set query = "select name from " ~ sqlassoc.relation(db, "sqlassoc_measures") %}
    {% do return(sqlassoc.fetch_rows(db, "list the measures", query) | map(attribute="name") | list) %}
{% endmacro %}

{% macro standard__add_measures(db, rows) %}
    {% do sqlassoc.run_statement(db, "list the new measures", sqlassoc.measure_insertion(db, rows)) %}
{% endmacro %}

{# Yields the statement that adds those of the measures' rows that are missing. #}
{% macro measure_insertion(db, rows) -%}
insert into {{ sqlassoc.relation(db, "sqlassoc_measures") }}
values {{ sqlassoc.own_rows(rows | selectattr("name", "in", db.missing_measures)) }}
{%- endmacro %}
