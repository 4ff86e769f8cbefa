{# How PostgreSQL marks our tables and views. catalogue/marks.sql says why, and duckdb/marks.sql describes each. #}

{% macro postgres__view_query(run, query) -%}
{{ sqlassoc.marked_view(sqlassoc.postgres__within_snapshot(run, query)) }}
{%- endmacro %}

{# A table's mark is a rule that does nothing. `create table ... like` would copy a constraint or a default. #}
{% macro postgres__table_mark() %}sqlassoc_mark{% endmacro %}

{# Only its owner can mark a table, so one that another role refills stays as it was. #}
{% macro postgres__mark_tables(run, tables) -%}
{%- set states = {} -%}
{%- do sqlassoc.postgres__read_states(run, tables | rejectattr("is_marked") | map(attribute="name") | list, states) -%}
{%- for table in tables if table.name in states and states[table.name].may_alter -%}
    {%- do sqlassoc.tune(run, "ddl") if table.action != "create" -%}
    {%- do sqlassoc.run_statement(run, "mark " ~ table.name, "create or replace rule " ~ sqlassoc.postgres__table_mark()
        ~ " as on update to " ~ sqlassoc.relation(run, table.name) ~ " do also nothing") -%}
    {%- do sqlassoc.postgres__identify_rows(run, table.name) if states[table.name].lacks_identity -%}
    {%- do table.update(is_marked=true) -%}
{%- endfor -%}
{%- endmacro %}

{% macro postgres__find_unmarked(run, records, unmarked) -%}
{%- set names = records | map(attribute="relation") | list -%}
{%- set found = sqlassoc.fetch_rows(run, "read marks", sqlassoc.postgres__marks(run, names)) if names else [] -%}
{%- if found | selectattr("is_outdated") | list -%}
    {%- do sqlassoc.fail("conflict", sqlassoc.postgres__outdated_snapshot()) -%}
{%- endif -%}
{#- A view has no text if another run dropped it meanwhile. -#}
{%- do sqlassoc.compare_marks(records, found | rejectattr("is_marked", "none") | list, unmarked) -%}
{%- endmacro %}

{# Yields (name, is_marked, reads_itemsets, is_outdated). Without the offset, each view's text is made twice. #}
{% macro postgres__marks(run, names) -%}
with classes as ({{ sqlassoc.postgres__classes(run, names) }})
select relname as name, {{ sqlassoc.marks_in_view("definition") }},
    {{ sqlassoc.postgres__is_outdated() }} as is_outdated
from (select *, pg_get_viewdef(oid) as definition from classes where relkind = 'v' offset 0) as views
union all
select relname,
    exists (select from pg_rewrite where ev_class = classes.oid and rulename = '{{ sqlassoc.postgres__table_mark() }}'),
    false, {{ sqlassoc.postgres__is_outdated() }}
from classes
where relkind <> 'v'
{%- endmacro %}
