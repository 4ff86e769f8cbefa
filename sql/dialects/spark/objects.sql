{# How Spark names and lists tables and views. duckdb/objects.sql describes each. There is no
   information schema to select from, so sqlassoc/engines/spark_store/objects.py reads the answers to `show`. #}

{% macro refuse_on_spark(what, remedy) -%}
{%- do sqlassoc.fail("option", what ~ " is not available on Spark. " ~ remedy) -%}
{%- endmacro %}

{# Yields some rows, given as lists, under comma-separated column names. #}
{% macro spark__rows(columns, rows) -%}
select * from values {% for row in rows or [[""] * columns.split(",") | length] -%}
    ({{ sqlassoc.literals(row) }}){{ ", " if not loop.last }}
{%- endfor %}
    as listed ({{ columns }}) {{ "limit 0" if not rows }}
{%- endmacro %}

{# Spark's catalogues take few characters in a name, and fold it to lower case. #}
{% macro spark__check_name(option, name) -%}
{%- if not modules.re.fullmatch("[A-Za-z0-9_]+", name) -%}
    {%- do sqlassoc.refuse_on_spark(option ~ " " ~ sqlassoc.shown(name),
        "Use only the letters a to z, digits and _.") -%}
{%- endif -%}
{%- endmacro %}

{# `catalog.schema` picks a catalogue. #}
{% macro spark__place(db, schema) %}
    {% set now = sqlassoc.spark__session(db) %}
    {% if not now.reads_escapes %}
        {% do sqlassoc.refuse_on_spark("spark.sql.parser.escapedStringLiterals", "Set it to false.") %}
    {% endif %}
    {% set catalog, name = ([now.catalog] + (schema or now.schema).lower().split(".", 1))[-2:] %}
    {% do sqlassoc.spark__check_name("schema", name) %}
    {% do return({
        "database": catalog, "schema": name, "schema_exists": name in db.session.objects.schemas(catalog),
        "needs_version": "Spark 4.0" if now.version.split(".")[0] | int < 4 else none,
    }) %}
{% endmacro %}

{# Returns (catalog, schema, version, reads_escapes). #}
{% macro spark__session(db) %}
    {% set query -%}
select current_catalog() as catalog, current_schema() as schema, version() as version, length('\\') = 1 as reads_escapes
    {%- endset %}
    {% do return(sqlassoc.fetch_rows(db, "find the schema", query)[0]) %}
{% endmacro %}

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
{% macro spark__relations_named(db, names) %}
    {% set tables, views = db.session.objects.names("tables", db), db.session.objects.names("views", db) %}
    {% set found = [] %}
    {% for name in names if name | lower in tables + views %}
        {% do found.append({"name": name, "kind": "view" if name | lower in views else "other", "wanted": name}) %}
    {% endfor %}
    {% do return(found) %}
{% endmacro %}

{# Yields the current schema's relations and those of the schema in `name`. A temporary view has no schema. #}
{% macro spark__relations(db, name) -%}
{%- set now, qualifier, rows = sqlassoc.spark__session(db), name.lower().split(".")[:-1], [] -%}
{%- set named = [([now.catalog] + qualifier)[-2:]] if qualifier else [] -%}
{%- for catalog, schema in [[now.catalog, now.schema]] + named
    if schema == "global_temp" or schema | lower in db.session.objects.schemas(catalog) -%}
    {%- set precedence = 1 if loop.first else none -%}
    {%- for its_schema, table, _ in db.session.objects.listed("tables", sqlassoc.spark__namespace(catalog, schema)) -%}
        {%- do rows.append([catalog, its_schema, table, "view", precedence if its_schema else 0]) -%}
    {%- endfor -%}
{%- endfor -%}
{{ sqlassoc.spark__rows("database, schema, name, kind, precedence", rows) }}
{%- endmacro %}

{# Here each also has its `text` and `commented_columns`, which come with the same answer. #}
{% macro spark__describe_relations(db, names) %}
    {% set tables, described = db.session.objects.names("tables", db), {} %}
    {% for name in names if name | lower in tables %}
        {% set found = db.session.objects.describe(db, name) %}
        {% do described.update({
            name: {"columns": found.columns, "text": found.text, "commented_columns": found.commented_columns},
        }) %}
    {% endfor %}
    {% do return(described) %}
{% endmacro %}

{# Altering a view keeps what is attached to it, but for comments on columns: see spark_store/publishing.py. #}
{% macro spark__attachments(db, relations, has_new_segments) %}{% do return([]) %}{% endmacro %}

{# A view that reads the run's pointer itself, as an edited copy of one of ours does, depends on the run too. #}
{% macro spark__dependents(db, names, plan) %}
    {% do return(db.session.objects.dependents(db, names + [sqlassoc.spark__own("runs", plan.name)], plan.owned)) %}
{% endmacro %}

{# Spark would compute each step again wherever it is read. #}
{% macro spark__check_takes_one_query() -%}
{%- do sqlassoc.refuse_on_spark("sql", "Use mine, which stores each step.") -%}
{%- endmacro %}

{% macro spark__functions(db, names) -%}
{%- do sqlassoc.refuse_on_spark("install", "Read the run's measures view instead.") -%}
{%- endmacro %}

{# Stored, not cached: after the loss of an executor a cached table is computed again, from a source
   that may have changed, and with other ids. #}
{% macro spark__work_table(db, name) -%}
{{ db.namespace }}.{{ name }}_{{ db.session.token }}
{%- endmacro %}

{% macro spark__create_work_table(table, query) -%}
create table {{ table }} as
{{ query }}
{%- endmacro %}

{% macro spark__drop_work_table(table) -%}
drop table if exists {{ table }} purge
{%- endmacro %}

{% macro spark__run_statements(db, step, statements) -%}
{%- for statement in statements %}{% do sqlassoc.run_statement(db, step, statement) %}{% endfor -%}
{%- endmacro %}

{# `create or replace` would drop the view first, and with it what its owner has set on it. #}
{% macro spark__write_view(view, query, exists) -%}
{{ "alter" if exists else "create" }} view {{ view }} as
{{ query }}
{%- endmacro %}

{% macro spark__drop_view(view) -%}
drop view if exists {{ view }}
{%- endmacro %}
