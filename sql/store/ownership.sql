{# sqlassoc_relations says which tables and views are ours. One counts as ours only while it has the kind and columns
   recorded there and our mark, so a user's object that took its name is left alone.

   The record of a relation that a run owns has:
     relation, run    its name, and the run's
     kind             table or view
     column_names     its columns, as JSON
     definition_hash  a digest of a view's query, or of the shape of a table
     arguments        those of a view's macro, as JSON
     is_marked        whether it was given our mark: see dialects/marks.sql
     is_unfinished    whether a job that was changing it was killed, on an engine without transactions
     is_adopted       whether it is not ours, but stands under the name of the dbt model that is being built
   and whatever the dialect's `describe_relations` tells of it. #}

{# Waits for other work on the run `name`, and returns the records of its relations that still stand, by name. Fails
   if one of the `wanted` names is taken by something else, or if something else passes for one of the run's. #}
{% macro claim_relations(db, name, wanted, is_model=false) %}
    {% do sqlassoc.dialect("lock_name", db, name) %}
    {% do sqlassoc.check_catalogue_is_ours(db) %}
    {% set records = sqlassoc.relation_records(db, name, wanted) %}
    {% set names = (wanted + records | list) | unique(case_sensitive=true) | list or [name] %}
    {% set described, standing = sqlassoc.dialect("describe_relations", db, names), {} %}
    {% for relation, record in records.items() if relation in described %}
        {% do standing.update({relation: dict(record, **described[relation])}) %}
    {% endfor %}
    {% set unmarked = sqlassoc.dialect("unmarked_relations", db, standing.values() | list) %}

    {% set owned = {} %}
    {% for found in sqlassoc.dialect("relations_named", db, names) %}
        {% set record = standing.get(found.name) %}
        {% set looks_ours = record and (fromjson(record.column_names) == record.columns or record.is_unfinished) %}
        {% if looks_ours and sqlassoc.dialect("stored_kind", record.kind) == found.kind
            and found.name not in unmarked %}
            {% do owned.update({found.name: record}) %}
        {% elif is_model and found.name == name and found.kind != "other" %}
            {% do owned.update({name: sqlassoc.adopted_record(found)}) %}
        {% elif looks_ours %}
            {% do sqlassoc.refuse_stand_in(db, name, found.name) %}
        {% elif found.wanted in wanted %}
            {% do sqlassoc.fail("conflict", sqlassoc.shown(found.name) ~ " already exists in the schema "
                ~ sqlassoc.shown(db.schema) ~ ", and sqlassoc did not make it."
                ~ " Pick another name or schema, or rename it.") %}
        {% endif %}
    {% endfor %}
    {% do return(owned) %}
{% endmacro %}

{# A dbt model replaces what has its name, as when it was materialized in another way before. #}
{% macro adopted_record(found) %}
    {% do return({
        "relation": found.name, "run": found.name, "kind": found.kind, "column_names": "[null]", "definition_hash": "",
        "arguments": "[]", "is_marked": false, "is_unfinished": false, "is_adopted": true,
    }) %}
{% endmacro %}

{# Fails if what a reader is about to take for the run's is someone else's: one of its tables, or the
   relation with this suffix. It only reads, and returns the run's records. #}
{% macro check_relations(db, name, suffix=none) %}
    {% set records, names = sqlassoc.relation_records(db, name), [] %}
    {% for record in records.values() if record.kind == "table" or record.relation == name ~ "_" ~ suffix %}
        {% do names.append(record.relation) %}
    {% endfor %}
    {% set standing = [] %}
    {% for found in (sqlassoc.dialect("relations_named", db, names) if names else []) %}
        {% set record = records[found.wanted] %}
        {% if found.name != record.relation or sqlassoc.dialect("stored_kind", record.kind) != found.kind %}
            {% do sqlassoc.refuse_stand_in(db, name, found.name) %}
        {% endif %}
        {% do standing.append(record) %}
    {% endfor %}
    {% for relation in sqlassoc.dialect("unmarked_relations", db, standing) %}
        {% do sqlassoc.refuse_stand_in(db, name, relation) %}
    {% endfor %}
    {% do return(records) %}
{% endmacro %}

{% macro refuse_stand_in(db, name, relation) %}
    {% do sqlassoc.fail("conflict", sqlassoc.shown(relation) ~ " in the schema " ~ sqlassoc.shown(db.schema)
        ~ " has the name of one of the results of the run " ~ sqlassoc.shown(name) ~ ", but sqlassoc did not make it"
        ~ " and leaves it alone. Rename it or drop it, and then mine the run again or drop the run.") %}
{% endmacro %}

{# We delete rows from two tables of the catalogue, so their names are not proof enough. #}
{% macro check_catalogue_is_ours(db) %}
    {% set telling_columns = {"sqlassoc_runs": "itemsets_by_length", "sqlassoc_relations": "definition_hash"} %}
    {% for table, found in sqlassoc.dialect("describe_relations", db, telling_columns | list).items()
        if telling_columns[table] not in found.columns %}
        {% do sqlassoc.refuse_catalogue(db, [table]) %}
    {% endfor %}
{% endmacro %}

{# What stands before the definition_hash of a relation with a mark. #}
{% macro marked_prefix() %}marked:{% endmacro %}

{# Returns the records of a run's relations, by name. Fails if another run has one of the `wanted` names. #}
{% macro relation_records(db, name, wanted=[]) %}
    {% set records = {} %}
    {% for row in sqlassoc.fetch_rows(db, "read the run's relations", sqlassoc.recorded_relations(db, name, wanted)) %}
        {% if row.run != name %}
            {% do sqlassoc.fail("conflict", "The name " ~ sqlassoc.shown(name) ~ " would need "
                ~ sqlassoc.shown(row.relation) ~ ", which belongs to the run " ~ sqlassoc.shown(row.run)
                ~ ". Pick another name, or drop that run.") %}
        {% endif %}
        {% set hash = row.definition_hash.removeprefix(sqlassoc.marked_prefix()) %}
        {% do records.update({row.relation: dict(row, definition_hash=hash, is_marked=hash != row.definition_hash,
            is_unfinished=hash == "unfinished", is_adopted=false)}) %}
    {% endfor %}
    {% do return(records) %}
{% endmacro %}

{# Yields the rows of a run's relations, and of any other run's that have one of the names. #}
{% macro recorded_relations(db, name, names) -%}
select * from {{ sqlassoc.relation(db, "sqlassoc_relations") }}
where run = {{ sqlassoc.literal(name) }}
{%- for other in names %}
    or {{ sqlassoc.dialect("folded", "relation") }} = {{ sqlassoc.dialect("folded", sqlassoc.literal(other)) }}
{%- endfor %}
{%- endmacro %}

{# Replaces the records of a run's relations. Each of `relations` has a name, kind, hash and arguments.
   `marked` are the names of those that have our mark. #}
{% macro record_relations(db, name, relations, marked=[]) %}
    {% set names, rows = relations | map(attribute="name") | list, [] %}
    {% set described = sqlassoc.dialect("describe_relations", db, names) if names else {} %}
    {% for relation in relations %}
        {% set hash = (sqlassoc.marked_prefix() if relation.name in marked else "") ~ relation.hash %}
        {% set columns = tojson(described[relation.name].columns) %}
        {% do rows.append([relation.name, name, relation.kind, columns, hash, tojson(relation.arguments)]) %}
    {% endfor %}
    {% do sqlassoc.dialect("store_relations", db, name, rows) %}
{% endmacro %}

{% macro standard__store_relations(db, name, rows) %}
    {% set table = sqlassoc.relation(db, "sqlassoc_relations") %}
    {% set statements -%}
delete from {{ table }} where run = {{ sqlassoc.literal(name) }}
{%- for row in rows %}
{%- if loop.first %};
insert into {{ table }} (relation, run, kind, column_names, definition_hash, arguments) values
{%- else %},{% endif %}
    ({{ sqlassoc.literals(row) }})
{%- endfor %}
    {%- endset %}
    {% do sqlassoc.run_statement(db, "record the run's relations", statements) %}
{% endmacro %}
