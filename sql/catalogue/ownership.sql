{# sqlassoc_relations says which tables and views are ours. One counts as ours only while it has
   the kind and columns recorded there and our mark, so a user's object that took its name is left alone. #}

{# PostgreSQL cuts names at 63 bytes. The rest is kept for suffixes, and the same on every engine. #}
{% macro check_name(name) -%}
{%- if name.encode("utf-8") | length > 45 -%}
    {%- do sqlassoc.fail("option", "name must be at most 45 bytes long, to leave room for the suffixes of its views. "
        ~ sqlassoc.shown(name) ~ " has " ~ name.encode("utf-8") | length ~ ".") -%}
{%- elif name | lower == "sqlassoc" -%}
    {%- do sqlassoc.fail("option", "name must not be 'sqlassoc', the prefix of the catalogue.") -%}
{%- endif -%}
{%- do sqlassoc.dialect("check_name", "name", name) -%}
{%- endmacro %}

{# Fills `columns` with the column names of each of the named relations that exists. #}
{% macro read_columns(run, names, columns) -%}
{%- for row in sqlassoc.fetch_rows(run, "read columns", sqlassoc.dialect("columns", run, names)) -%}
    {%- do columns.setdefault(row.relation, []).append(row.name) -%}
{%- endfor -%}
{%- endmacro %}

{% macro lock_name(run, name) -%}
{%- do sqlassoc.run_statement(run, "lock the name", sqlassoc.dialect("lock", tojson([run.schema, name]))) -%}
{%- endmacro %}

{# Waits for other work on the run `name`, and sets run.owned to its relations that still stand. Fails if
   one of the `wanted` names is taken by something else, or if something else passes for one of the run's. #}
{% macro claim_relations(run, name, wanted) -%}
{%- set recorded, columns, unmarked, owned = {}, {}, [], {} -%}
{%- do sqlassoc.lock_name(run, name) -%}
{%- do sqlassoc.check_catalogue_is_ours(run) -%}
{%- do sqlassoc.read_records(run, name, wanted, recorded) -%}
{%- set names = (wanted + recorded | list) | unique(case_sensitive=true) | list or [name] -%}
{%- do sqlassoc.read_columns(run, names, columns) -%}
{%- set standing = recorded.values() | selectattr("relation", "in", columns) | list -%}
{%- do sqlassoc.dialect("find_unmarked", run, standing, unmarked) -%}
{%- for found in sqlassoc.fetch_rows(run, "find relations", sqlassoc.dialect("relations_named", run, names)) -%}
    {%- set record = recorded.get(found.name) -%}
    {%- set has_columns = record
        and (fromjson(record.column_names) == columns.get(found.name) or record.definition_hash == "unfinished") -%}
    {%- if has_columns and sqlassoc.dialect("stored_kind", record.kind) == found.kind and found.name not in unmarked -%}
        {%- set hash = record.definition_hash.removeprefix(sqlassoc.marked_prefix()) -%}
        {%- do record.update(is_marked=hash != record.definition_hash, definition_hash=hash) -%}
        {%- do owned.update({found.name: record}) -%}
    {%- elif found.name == name and run.get("is_model") and found.kind != "other" -%}
        {#- A dbt model replaces what has its name, as when it was materialized in another way before. -#}
        {%- do owned.update({name: {"kind": found.kind, "definition_hash": "", "column_names": "[null]",
            "arguments": "[]", "is_marked": false, "is_adopted": true}}) -%}
    {%- elif has_columns -%}
        {%- do sqlassoc.refuse_foreign(run, name, found.name) -%}
    {%- elif found.wanted in wanted -%}
        {%- do sqlassoc.fail("conflict", sqlassoc.shown(found.name) ~ " already exists in the schema "
            ~ sqlassoc.shown(run.schema) ~ ", and sqlassoc did not make it."
            ~ " Pick another name or schema, or rename it.") -%}
    {%- endif -%}
{%- endfor -%}
{%- do run.update(owned=owned) -%}
{%- endmacro %}

{# Fails if what a reader is about to take for the run's is someone else's: one of its tables, or the
   relation with this suffix. It only reads. #}
{% macro check_relations(run, name, suffix=none) -%}
{%- set recorded, records, foreign = {}, [], [] -%}
{%- do sqlassoc.read_records(run, name, [], recorded) -%}
{%- set asked = name ~ "_" ~ suffix if suffix else none -%}
{%- set names = recorded.values() | selectattr("kind", "eq", "table") | map(attribute="relation") | list -%}
{%- do names.append(asked) if asked in recorded and asked not in names -%}
{%- set query = sqlassoc.dialect("relations_named", run, names) if names else "" -%}
{%- for found in sqlassoc.fetch_rows(run, "find relations", query) -%}
    {%- set record = recorded[found.wanted] -%}
    {%- if found.name == record.relation and sqlassoc.dialect("stored_kind", record.kind) == found.kind -%}
        {%- do records.append(record) -%}
    {%- else -%}
        {%- do foreign.append(found.name) -%}
    {%- endif -%}
{%- endfor -%}
{%- do sqlassoc.dialect("find_unmarked", run, records, foreign) -%}
{%- if foreign %}{% do sqlassoc.refuse_foreign(run, name, foreign[0]) %}{% endif -%}
{%- endmacro %}

{% macro refuse_foreign(run, name, relation) -%}
{%- do sqlassoc.fail("conflict", sqlassoc.shown(relation) ~ " in the schema " ~ sqlassoc.shown(run.schema)
    ~ " stands in for a relation of the run " ~ sqlassoc.shown(name) ~ ", but sqlassoc did not make it and leaves"
    ~ " it alone. Rename it or drop it, and then mine the run again or drop the run.") -%}
{%- endmacro %}

{# We delete rows from two tables of the catalogue, so their names are not proof enough. #}
{% macro check_catalogue_is_ours(run) -%}
{%- set columns = {} -%}
{%- set telling_columns = {"sqlassoc_runs": "itemsets_by_length", "sqlassoc_relations": "definition_hash"} -%}
{%- do sqlassoc.read_columns(run, telling_columns | list, columns) -%}
{%- for table in columns if telling_columns[table] not in columns[table] -%}
    {%- do sqlassoc.fail("conflict", "The schema " ~ sqlassoc.shown(run.schema) ~ " holds " ~ table
        ~ ", which sqlassoc did not make. Rename it, or pick another schema.") -%}
{%- endfor -%}
{%- endmacro %}

{# Fills `recorded` with the records of a run's relations, by name. Fails if another run has a `wanted` name. #}
{% macro read_records(run, name, wanted, recorded) -%}
{%- for row in sqlassoc.fetch_rows(run, "read the run's relations", sqlassoc.recorded_relations(run, name, wanted)) -%}
    {%- if row.run != name -%}
        {%- do sqlassoc.fail("conflict", "The name " ~ sqlassoc.shown(name) ~ " would need "
            ~ sqlassoc.shown(row.relation) ~ ", which belongs to the run " ~ sqlassoc.shown(row.run)
            ~ ". Pick another name, or drop that run.") -%}
    {%- endif -%}
    {%- do recorded.update({row.relation: row}) -%}
{%- endfor -%}
{%- endmacro %}

{# Yields the records of a run's relations, and of any other run's that have one of the names. #}
{% macro recorded_relations(run, name, names=[]) -%}
select * from {{ sqlassoc.relation(run, "sqlassoc_relations") }}
where run = {{ sqlassoc.literal(name) }}
{%- for other in names %}
    or {{ sqlassoc.dialect("folded", "relation") }} = {{ sqlassoc.dialect("folded", sqlassoc.literal(other)) }}
{%- endfor %}
{%- endmacro %}

{# Drops relations of run.owned, views first. Never cascades. #}
{% macro drop_relations(run, names) -%}
{%- for kind in ["view", "table"] -%}
    {%- set alike = [] -%}
    {%- for name in names if run.owned[name].kind == kind %}{% do alike.append(name) %}{% endfor -%}
    {%- if alike %}{% do sqlassoc.dialect("drop", run, sqlassoc.dialect("stored_kind", kind), alike) %}{% endif -%}
{%- endfor -%}
{%- endmacro %}

{% macro standard__drop(run, kind, names) -%}
{%- for name in names -%}
    {%- do sqlassoc.run_statement(run, "drop " ~ name, "drop " ~ kind ~ " " ~ sqlassoc.relation(run, name)) -%}
{%- endfor -%}
{%- endmacro %}

{# Replaces the records of a run's relations with `relations`: dicts of name, kind, hash, is_marked and arguments. #}
{% macro record_relations(run, name, relations) -%}
{%- set columns, rows = {}, [] -%}
{%- if relations %}{% do sqlassoc.read_columns(run, relations | map(attribute="name") | list, columns) %}{% endif -%}
{%- for relation in relations -%}
    {%- set hash = (sqlassoc.marked_prefix() if relation.get("is_marked") else "") ~ relation.hash -%}
    {%- do rows.append([relation.name, name, relation.kind, tojson(columns[relation.name]), hash,
        tojson(relation.get("arguments", []))]) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("store_relations", run, name, rows) -%}
{%- endmacro %}

{% macro standard__store_relations(run, name, rows) -%}
{%- set table = sqlassoc.relation(run, "sqlassoc_relations") -%}
{%- set statements -%}
delete from {{ table }} where run = {{ sqlassoc.literal(name) }}
{%- for row in rows %}
{%- if loop.first %};
insert into {{ table }} (relation, run, kind, column_names, definition_hash, arguments) values
{%- else %},{% endif %}
    ({{ sqlassoc.literals(row) }})
{%- endfor %}
{%- endset -%}
{%- do sqlassoc.run_statement(run, "record the run's relations", statements) -%}
{%- endmacro %}

{% macro drop_run(run, name) -%}
{%- do sqlassoc.claim_relations(run, name, []) -%}
{%- do sqlassoc.check_no_dependents(run, run.owned | list, "The run " ~ sqlassoc.shown(name) ~ " was to be dropped",
    "Drop them first.") -%}
{%- do sqlassoc.tune(run, "ddl") -%}
{%- do sqlassoc.drop_relations(run, run.owned | list) -%}
{%- do sqlassoc.record_relations(run, name, []) -%}
{%- do sqlassoc.dialect("forget", run, name) -%}
{%- do sqlassoc.restore_settings(run) -%}
{%- endmacro %}
