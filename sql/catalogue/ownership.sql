{# sqlassoc_relations says which tables and views are ours. One counts as ours only while it has
   the kind and columns recorded there, so a user's object that took its name is left alone. #}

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

{# Waits for other work on the run `name`, and sets run.owned to its relations that still stand.
   Fails if any of the `wanted` names is taken by something else. #}
{% macro claim_relations(run, name, wanted) -%}
{%- do sqlassoc.lock_name(run, name) -%}
{%- set recorded = {} -%}
{%- for row in sqlassoc.fetch_rows(run, "read the run's relations", sqlassoc.recorded_relations(run, name, wanted)) -%}
    {%- if row.run != name -%}
        {%- do sqlassoc.fail("conflict", "The name " ~ sqlassoc.shown(name) ~ " would need " ~ sqlassoc.shown(row.relation)
            ~ ", which belongs to the run " ~ sqlassoc.shown(row.run) ~ ". Pick another name, or drop that run.") -%}
    {%- endif -%}
    {%- do recorded.update({row.relation: row}) -%}
{%- endfor -%}
{%- set names = (wanted + recorded | list) | unique(case_sensitive=true) | list or [name] -%}
{%- set columns, unmarked, owned = {}, [], {} -%}
{%- do sqlassoc.read_columns(run, names, columns) -%}
{%- do sqlassoc.dialect("find_unmarked", run, recorded.values() | selectattr("relation", "in", columns) | list, unmarked) -%}
{%- for found in sqlassoc.fetch_rows(run, "find relations", sqlassoc.dialect("relations_named", run, names)) -%}
    {%- set record = recorded.get(found.name) -%}
    {%- if record and sqlassoc.dialect("stored_kind", record.kind) == found.kind and found.name not in unmarked
        and (fromjson(record.column_names) == columns.get(found.name) or record.definition_hash == "unfinished") -%}
        {%- do owned.update({found.name: record}) -%}
    {%- elif found.name == name and run.get("is_model") and found.kind != "other" -%}
        {#- A dbt model replaces what has its name, as when it was materialized in another way before. -#}
        {%- do owned.update({name: {"kind": found.kind, "definition_hash": "", "column_names": "[null]", "arguments": "[]"}}) -%}
    {%- elif found.wanted in wanted -%}
        {%- do sqlassoc.fail("conflict", sqlassoc.shown(found.name) ~ " already exists in the schema "
            ~ sqlassoc.shown(run.schema) ~ ", and sqlassoc did not make it. Pick another name or schema, or rename it.") -%}
    {%- endif -%}
{%- endfor -%}
{%- do run.update({"owned": owned}) -%}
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
    {%- for name in names if run.owned[name].kind == kind -%}
        {%- do sqlassoc.run_statement(run, "drop " ~ name, "drop " ~ sqlassoc.dialect("stored_kind", kind) ~ " " ~ sqlassoc.relation(run, name)) -%}
    {%- endfor -%}
{%- endfor -%}
{%- endmacro %}

{# Replaces the records of a run's relations with `relations`: dicts of name, kind, hash and arguments. #}
{% macro record_relations(run, name, relations) -%}
{%- set columns, rows = {}, [] -%}
{%- if relations %}{% do sqlassoc.read_columns(run, relations | map(attribute="name") | list, columns) %}{% endif -%}
{%- for relation in relations -%}
    {%- do rows.append([relation.name, name, relation.kind, tojson(columns[relation.name]), relation.hash, tojson(relation.get("arguments", []))]) -%}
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
