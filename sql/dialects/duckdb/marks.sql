{# How DuckDB marks our tables and views. catalogue/marks.sql says why. #}

{% macro duckdb__view_query(run, query) -%}
{{ sqlassoc.marked_view(query) }}
{%- endmacro %}

{# A table's mark is in the default of its first column, which is still NULL. #}
{% macro duckdb__table_mark() %}sqlassoc_mark{% endmacro %}

{# Marks the run's tables that lack it, and sets their is_marked. Here a refill loses the mark too. #}
{% macro duckdb__mark_tables(run, tables) -%}
{%- set columns, statements, mark = {}, [], sqlassoc.literal(sqlassoc.duckdb__table_mark()) -%}
{%- do sqlassoc.read_columns(run, tables | map(attribute="name") | list, columns) -%}
{%- for table in tables -%}
    {%- do statements.append("alter table " ~ sqlassoc.relation(run, table.name) ~ " alter column "
        ~ sqlassoc.identifier(columns[table.name][0]) ~ " set default nullif(" ~ mark ~ ", " ~ mark ~ ")") -%}
    {%- do table.update(is_marked=true) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("run_statements", run, "mark the tables", statements) -%}
{%- endmacro %}

{% macro duckdb__find_unmarked(run, records, unmarked) -%}
{%- set names = records | map(attribute="relation") | list -%}
{%- set found = sqlassoc.fetch_rows(run, "read marks", sqlassoc.duckdb__marks(run, names)) if names else [] -%}
{%- do sqlassoc.compare_marks(records, found, unmarked) -%}
{%- endmacro %}

{# Yields (name, is_marked, reads_itemsets). #}
{% macro duckdb__marks(run, names) -%}
select view_name as name, {{ sqlassoc.marks_in_view("sql") }}
from duckdb_views()
where {{ sqlassoc.duckdb__is_among(run, "view_name", names) }}
union all
select table_name, contains(sql, '{{ sqlassoc.duckdb__table_mark() }}'), false
from duckdb_tables()
where {{ sqlassoc.duckdb__is_among(run, "table_name", names) }}
{%- endmacro %}
