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
{{ "yes" if name | lower in run.session.objects.schemas(catalog) }}
{%- endmacro %}

{% macro spark__show(kind, place=none) -%}
show {{ kind }}{{ " in " ~ place if place }}
{%- endmacro %}

{% macro spark__describe(relation) -%}
describe extended {{ relation }}
{%- endmacro %}

{% macro spark__namespace(database, schema) -%}
{{ sqlassoc.identifier(database) ~ "." if schema != "global_temp" }}{{ sqlassoc.identifier(schema) }}
{%- endmacro %}

{# Each name is given back as it was spelt, since Spark keeps no letter case. #}
{% macro spark__relations_named(run, names) -%}
{%- set tables = run.session.objects.names("tables", run) -%}
{%- set views = run.session.objects.names("views", run) -%}
{%- set rows = [] -%}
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
    {%- set namespace = sqlassoc.spark__namespace(catalog, schema) -%}
    {%- for its_schema, table, is_temporary in run.session.objects.listed("tables", namespace) -%}
        {%- do rows.append([catalog, its_schema, table, "view", 0 if not its_schema else 1 if is_current else none]) -%}
    {%- endfor -%}
{%- endfor -%}
{{ sqlassoc.spark__rows("database, schema, name, kind, precedence", rows) }}
{%- endmacro %}

{# Also sets run.described, so that the views' texts need not be asked for again. #}
{% macro spark__columns(run, names) -%}
{%- set tables = run.session.objects.names("tables", run) -%}
{%- set described, rows = {}, [] -%}
{%- for name in names if name | lower in tables -%}
    {%- do described.update({name: run.session.objects.describe(run, name)}) -%}
    {%- for column in described[name].columns %}{% do rows.append([name, column]) %}{% endfor -%}
{%- endfor -%}
{%- do run.update(described=described) -%}
{{ sqlassoc.spark__rows("relation, name", rows) }}
{%- endmacro %}

{# A view that reads the run's pointer itself, as an edited copy of one of ours does, depends on the run too. #}
{% macro spark__dependents(run, names) -%}
{%- set pointer = sqlassoc.spark__own("runs", run.owned[names[0]].run) -%}
{{ sqlassoc.spark__rows("schema, name", run.session.objects.dependents(run, names + [pointer])) }}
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

{# `create or replace` would drop the view first, and with it what its owner has set on it. #}
{% macro spark__write_view(view, query, exists) -%}
{{ "alter" if exists else "create" }} view {{ view }} as
{{ query }}
{%- endmacro %}

{% macro spark__drop_view(view) -%}
drop view if exists {{ view }}
{%- endmacro %}
