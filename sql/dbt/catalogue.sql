{# dbt cannot run Alembic, so it runs the same revisions itself and stamps the same table. #}

{% macro open_model_catalogue(run, database, schema) %}
    {% if target.type not in ["duckdb", "postgres"] %}
        {% do sqlassoc.fail("option", "From dbt, sqlassoc runs on DuckDB and PostgreSQL, not on " ~ target.type ~ ".") %}
    {% endif %}
    {% do sqlassoc.open_catalogue(run, database ~ "." ~ schema if target.type == "duckdb" else schema) %}
{% endmacro %}

{% macro upgrade_statements(run) -%}
{%- set stamps = sqlassoc.relation(run, "sqlassoc_version") -%}
{%- for revision in run.pending_revisions %}
{{ sqlassoc["revision_" ~ revision](run.namespace) }};
{%- if loop.last %}
create table if not exists {{ stamps }} (version_num varchar(32) not null primary key);
delete from {{ stamps }};
insert into {{ stamps }} values ('{{ revision }}');
{%- endif %}
{%- endfor -%}
{%- endmacro %}

{# DuckDB has no lock under which parallel models could create the catalogue, so this package's
   on-run-start hook yields the statements that do it beforehand. #}
{% macro prepare_catalogues() -%}
{%- set places = [] -%}
{%- for id in (selected_resources if execute and target.type == "duckdb" else []) -%}
    {%- set node = graph.nodes.get(id) -%}
    {%- if node and node.config.materialized == "association_rules" and [node.database, node.schema] not in places -%}
        {%- do places.append([node.database, node.schema]) -%}
        {%- set run = {} -%}
        {%- do sqlassoc.open_model_catalogue(run, node.database, node.schema) -%}
        {%- if run.pending_revisions %}begin; {{ sqlassoc.upgrade_statements(run) }} commit;{% endif -%}
    {%- endif -%}
{%- endfor -%}
{%- endmacro %}
