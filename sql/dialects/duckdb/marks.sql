{# How DuckDB marks our tables and views. dialects/marks.sql says why. #}

{# Yields a view's query as it is stored. `tables` are those that it reads. #}
{% macro duckdb__view_query(db, run_name, query, tables) -%}
{{ sqlassoc.marked_view(query) }}
{%- endmacro %}

{# A table's mark is in the default of its first column, which is still NULL. #}
{% macro duckdb__table_mark() %}sqlassoc_mark{% endmacro %}

{# Marks those of a plan's tables that lack it, and returns the names of all that now have it.
   Here a refill loses the mark too. #}
{% macro duckdb__mark_tables(db, plan, tables) %}
    {% set names, statements = tables | map(attribute="name") | list, [] %}
    {% set mark = sqlassoc.literal(sqlassoc.duckdb__table_mark()) %}
    {% for name, table in sqlassoc.dialect("describe_relations", db, names).items() %}
        {% do statements.append("alter table " ~ sqlassoc.relation(db, name) ~ " alter column "
            ~ sqlassoc.identifier(table.columns[0]) ~ " set default nullif(" ~ mark ~ ", " ~ mark ~ ")") %}
    {% endfor %}
    {% do sqlassoc.dialect("run_statements", db, "mark the tables", statements) %}
    {% do return(names) %}
{% endmacro %}

{# Returns the names of those relations that lack the mark which we gave them, and so are someone else's.
   `records` are of one run, and their relations exist. It only reads. #}
{% macro duckdb__unmarked_relations(db, records) %}
    {% set names = records | map(attribute="relation") | list %}
    {% set found = sqlassoc.fetch_rows(db, "read marks", sqlassoc.duckdb__marks(db, names)) if names else [] %}
    {% do return(sqlassoc.without_marks(records, found)) %}
{% endmacro %}

{# Yields (name, is_marked, reads_itemsets). #}
{% macro duckdb__marks(db, names) -%}
select view_name as name, {{ sqlassoc.marks_in_view("sql") }}
from duckdb_views()
where {{ sqlassoc.duckdb__is_among(db, "view_name", names) }}
union all
select table_name, contains(sql, '{{ sqlassoc.duckdb__table_mark() }}'), false
from duckdb_tables()
where {{ sqlassoc.duckdb__is_among(db, "table_name", names) }}
{%- endmacro %}
