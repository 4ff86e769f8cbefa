{# How PostgreSQL marks our tables and views. dialects/marks.sql says why, and duckdb/marks.sql describes each. #}

{% macro postgres__view_query(db, run_name, query, tables) -%}
{{ sqlassoc.marked_view(sqlassoc.postgres__within_snapshot(query, tables)) }}
{%- endmacro %}

{# A table's mark is a rule that does nothing. `create table ... like` would copy a constraint or a default. #}
{% macro postgres__table_mark() %}sqlassoc_mark{% endmacro %}

{# Only its owner can mark a table, so one that another role refills stays as it was. #}
{% macro postgres__mark_tables(db, plan, tables) %}
    {% set marked = [] %}
    {% for table in tables if table.action == "keep" and plan.owned[table.name].is_marked %}
        {% do marked.append(table.name) %}
    {% endfor %}
    {% set states = sqlassoc.postgres__states(db, tables | map(attribute="name") | reject("in", marked) | list) %}
    {% for table in tables if table.name in states and states[table.name].may_alter %}
        {% if table.action != "create" %}{% do sqlassoc.tune(db, "ddl") %}{% endif %}
        {% do sqlassoc.run_statement(db, "mark " ~ table.name,
            "create or replace rule " ~ sqlassoc.postgres__table_mark()
            ~ " as on update to " ~ sqlassoc.relation(db, table.name) ~ " do also nothing") %}
        {% if states[table.name].lacks_identity %}{% do sqlassoc.postgres__identify_rows(db, table.name) %}{% endif %}
        {% do marked.append(table.name) %}
    {% endfor %}
    {% do return(marked) %}
{% endmacro %}

{% macro postgres__unmarked_relations(db, records) %}
    {% set names = records | map(attribute="relation") | list %}
    {% set found = sqlassoc.fetch_rows(db, "read marks", sqlassoc.postgres__marks(db, names)) if names else [] %}
    {% if found | selectattr("is_outdated") | list %}
        {% do sqlassoc.fail("conflict", sqlassoc.postgres__outdated_snapshot()) %}
    {% endif %}
    {# A view has no text if another run dropped it meanwhile. #}
    {% do return(sqlassoc.without_marks(records, found | rejectattr("is_marked", "none") | list)) %}
{% endmacro %}

{# Yields (name, is_marked, reads_itemsets, is_outdated). Without the offset, each view's text is made twice. #}
{% macro postgres__marks(db, names) -%}
with classes as ({{ sqlassoc.postgres__classes(db, names) }})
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
