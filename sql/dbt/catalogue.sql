{# dbt cannot run Alembic, so it runs the same revisions itself and stamps the same table. #}

{% macro open_model_schema(db, database, schema) %}
    {% do return(sqlassoc.open_schema(db, sqlassoc.dialect("model_schema", database, schema))) %}
{% endmacro %}

{# Returns `db` with a catalogue that is up to date. An upgrade is a transaction of its own. #}
{% macro upgraded(db) %}
    {% if not sqlassoc.needs_upgrade(db) %}{% do return(db) %}{% endif %}
    {% set db = sqlassoc.begin_upgrade(db) %}
    {% do sqlassoc.run_statement(db, "upgrade the catalogue", sqlassoc.revision_statements(db)) %}
    {% set db = sqlassoc.finish_upgrade(db) %}
    {% do adapter.commit() %}
    {% do return(db) %}
{% endmacro %}

{% macro revision_statements(db) -%}
{%- set stamps = sqlassoc.relation(db, "sqlassoc_version") -%}
{%- for revision in db.pending_revisions %}
{{ sqlassoc["revision_" ~ revision](db.namespace) }};
{%- if loop.last %}
create table if not exists {{ stamps }} (version_num varchar(32) not null primary key);
delete from {{ stamps }};
insert into {{ stamps }} values ('{{ revision }}');
{%- endif %}
{%- endfor -%}
{%- endmacro %}

{# This package's on-run-start hook. Where there is no lock under which parallel models could upgrade the catalogue,
   it yields the statements that do so beforehand. #}
{% macro prepare_catalogues() -%}
{%- set places = [] -%}
{%- for id in (selected_resources if execute and not sqlassoc.dialect("locks_catalogue") else []) -%}
    {%- set node = graph.nodes.get(id) -%}
    {%- if node and node.config.materialized == "association_rules" and [node.database, node.schema] not in places -%}
        {%- do places.append([node.database, node.schema]) -%}
        {%- set db = sqlassoc.open_model_schema(sqlassoc.new_db(), node.database, node.schema) -%}
        {%- if sqlassoc.needs_upgrade(db) %}
begin;
{{ sqlassoc.revision_statements(db) }}
{{ sqlassoc.measure_insertion(db, sqlassoc.described_measures()) ~ ";" if db.missing_measures }}
commit;
        {%- endif -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}
