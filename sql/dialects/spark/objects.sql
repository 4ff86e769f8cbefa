{# How Spark names and lists tables and views. duckdb/objects.sql describes each. There is no
   information schema to select from, so the answers to `show` are written out as rows. #}

{% macro refuse_on_spark(what, remedy) -%}
{%- do sqlassoc.fail("option", what ~ " is not available on Spark. " ~ remedy) -%}
{%- endmacro %}

{# Yields some rows, given as lists, under comma-separated column names. #}
{% macro spark__rows(columns, rows) -%}
select * from values {% for row in rows or [[""] * columns.split(",") | length] %}({{ sqlassoc.literals(row) }}){{ ", " if not loop.last }}{% endfor %}
    as listed ({{ columns }}) {{ "limit 0" if not rows }}
{%- endmacro %}

{# Spark's catalogues take few characters in a name, and fold it to lower case. #}
{% macro spark__check_name(option, name) -%}
{%- if not modules.re.fullmatch("[A-Za-z0-9_]+", name) -%}
    {%- do sqlassoc.refuse_on_spark(option ~ " " ~ sqlassoc.shown(name), "Use only the letters a to z, digits and _.") -%}
{%- endif -%}
{%- endmacro %}

{# `catalog.schema` picks a catalogue. #}
{% macro spark__place(run, schema) -%}
{%- set now = sqlassoc.fetch_rows(run, "find the schema", "select current_catalog() as catalog, current_schema() as schema, version() as version,"
    ~ " length('\\\\') = 1 as reads_escapes")[0] -%}
{%- if not now.reads_escapes %}{% do sqlassoc.refuse_on_spark("spark.sql.parser.escapedStringLiterals", "Set it to false.") %}{% endif -%}
{%- set catalog, name = ([now.catalog] + (schema or now.schema).lower().split(".", 1))[-2:] -%}
{%- do sqlassoc.spark__check_name("schema", name) -%}
{%- do run.update(current=[now.catalog, now.schema]) -%}
{{ sqlassoc.spark__rows("database, schema, schema_exists, needs_version", [[catalog, name,
    sqlassoc.spark__has_schema(run, catalog, name) != "", "Spark 4.0" if now.version.split(".")[0] | int < 4 else none]]) }}
{%- endmacro %}

{% macro spark__has_schema(run, catalog, name) -%}
{%- set found = sqlassoc.fetch_rows(run, "list schemas", "show schemas in " ~ sqlassoc.identifier(catalog)) -%}
{{ "yes" if name | lower in found | map(attribute="namespace") | map("lower") | map("trim", "`") }}
{%- endmacro %}

{% macro spark__namespace(database, schema) -%}
{{ sqlassoc.identifier(database) ~ "." if schema != "global_temp" }}{{ sqlassoc.identifier(schema) }}
{%- endmacro %}

{# Adds to `names` the tables and views of the run's schema, or only the views. #}
{% macro spark__list(run, names, kind="tables") -%}
{%- if run.get("schema_exists", true) or sqlassoc.spark__has_schema(run, run.database, run.schema) -%}
    {%- for row in sqlassoc.fetch_rows(run, "list " ~ kind, "show " ~ kind ~ " in " ~ run.namespace) if not row.isTemporary -%}
        {%- do names.append(row[kind[:-1] ~ "Name"]) -%}
    {%- endfor -%}
{%- endif -%}
{%- endmacro %}

{# Each name is given back as it was spelt, since Spark keeps no letter case. #}
{% macro spark__relations_named(run, names) -%}
{%- set tables, views, rows = [], [], [] -%}
{%- do sqlassoc.spark__list(run, tables) -%}
{%- do sqlassoc.spark__list(run, views, "views") -%}
{%- for name in names if name | lower in tables + views -%}
    {%- do rows.append([name, "view" if name | lower in views else "other", name]) -%}
{%- endfor -%}
{{ sqlassoc.spark__rows("name, kind, wanted", rows) }}
{%- endmacro %}

{# Yields the current schema's relations and those of the schema in `name`. A temporary view has no schema. #}
{% macro spark__relations(run, name) -%}
{%- set rows, qualifier = [], name.lower().split(".")[:-1] -%}
{%- for catalog, schema in [run.current] + ([(run.current[:1] + qualifier)[-2:]] if qualifier else [])
    if schema == "global_temp" or sqlassoc.spark__has_schema(run, catalog, schema) -%}
    {%- set is_current = loop.first -%}
    {%- for row in sqlassoc.fetch_rows(run, "list tables", "show tables in " ~ sqlassoc.spark__namespace(catalog, schema)) -%}
        {%- do rows.append([catalog, row.namespace, row.tableName, "view", 0 if not row.namespace else 1 if is_current else none]) -%}
    {%- endfor -%}
{%- endfor -%}
{{ sqlassoc.spark__rows("database, schema, name, kind, precedence", rows) }}
{%- endmacro %}

{% macro spark__columns(run, names) -%}
{%- set tables, rows = [], [] -%}
{%- do sqlassoc.spark__list(run, tables) -%}
{%- for name in names if name | lower in tables -%}
    {%- for row in sqlassoc.fetch_rows(run, "read columns", "show columns in " ~ sqlassoc.relation(run, name)) -%}
        {%- do rows.append([name, row.col_name]) -%}
    {%- endfor -%}
{%- endfor -%}
{{ sqlassoc.spark__rows("relation, name", rows) }}
{%- endmacro %}

{# Spark does not track this, so it is read off the text of each view, but only in the run's schema. #}
{% macro spark__dependents(run, names) -%}
{%- set views, rows, own = [], [], run.owned | map("lower") | list -%}
{%- set use = "(?i)(from|join|,)\\s*(([\\w-]+[.])?" ~ run.schema ~ "[.])?(" ~ names | join("|") ~ ")\\b" -%}
{%- do sqlassoc.spark__list(run, views, "views") -%}
{%- for view in views if view not in own and not view.startswith("sqlassoc_")
    and modules.re.search(use, sqlassoc.spark__view_text(run, view) | replace("`", "")) -%}
    {%- do rows.append([run.schema, view]) -%}
{%- endfor -%}
{{ sqlassoc.spark__rows("schema, name", rows) }}
{%- endmacro %}

{% macro spark__functions(run, names) -%}
{%- do sqlassoc.refuse_on_spark("install", "Read the run's measures view instead.") -%}
{%- endmacro %}

{# Stored, not cached: after the loss of an executor a cached table is computed again, from a source
   that may have changed, and with other ids. #}
{% macro spark__work_table(run, name) -%}
{{ run.namespace }}.{{ name }}_{{ run.token }}
{%- endmacro %}

{% macro spark__create_work_table(table, query) -%}
create table {{ table }} as
{{ query }}
{%- endmacro %}

{% macro spark__drop_work_table(table) -%}
drop table if exists {{ table }} purge
{%- endmacro %}

{% macro spark__run_statements(run, step, statements) -%}
{%- for statement in statements %}{% do sqlassoc.run_statement(run, step, statement) %}{% endfor -%}
{%- endmacro %}
