{# Work tables, which last for one job. #}

{# Stores a query's rows in a new work table, and returns the table's name.
   Where the job is written as one query, it becomes a step of that instead. #}
{% macro work_table(db, step, query) %}
    {% set number = db.tables_made | length + 1 %}
    {% if db.steps is none %}
        {% set table = sqlassoc.dialect("work_table", db, sqlassoc.work_prefix(db.run_name) ~ number) %}
        {% do sqlassoc.run_statement(db, step, sqlassoc.dialect("create_work_table", table, query)) %}
        {% do db.work_tables.append(table) %}
    {% else %}
        {% set table = "step_" ~ number ~ "_" ~ modules.re.sub("\\W+", "_", step) %}
        {% do db.steps.append((table, step, query)) %}
    {% endif %}
    {% do db.tables_made.append(table) %}
    {% do return(table) %}
{% endmacro %}

{# Returns a relation of a new work table that has few rows, and that stands until the job ends. #}
{% macro small_table(db, step, query) %}
    {% do return(sqlassoc.dialect("if_few", sqlassoc.work_table(db, step, query))) %}
{% endmacro %}

{% macro work_prefix(run_name) %}sqlassoc_work_{{ sqlassoc.name_key(run_name) }}_{% endmacro %}

{# Yields what stands for a run's name in the names of other objects. #}
{% macro name_key(run_name) %}{{ local_md5(run_name)[:12] }}{% endmacro %}

{# Yields a query with the steps of a job that is written as one query before it. `remarks` has a comment for each
   kind of step, by its name without any number. #}
{% macro with_steps(db, query, remarks=none) -%}
{% for name, step, step_query in db.steps or [] -%}
{{ "with" if loop.first else "," }}
{%- if remarks %}

-- {{ remarks[step.rstrip(" 0123456789")] }}
{%- endif %}
{{ name }} as {{ sqlassoc.dialect("materialized") }} (
{{ sqlassoc.dialect("step_of_query", step_query) }}
){% endfor %}
{%- if remarks %}

-- {{ remarks.result }}
{%- endif %}
select * from ({{ query }}) as result
{%- endmacro %}

{# Drops those of some work tables that still stand. #}
{% macro discard(db, tables) %}
    {% set statements = [] %}
    {% for table in db.work_tables | select("in", tables) | list %}
        {% do statements.append(sqlassoc.dialect("drop_work_table", table)) %}
        {% do db.work_tables.remove(table) %}
    {% endfor %}
    {% do sqlassoc.dialect("run_statements", db, "drop work tables", statements) %}
{% endmacro %}

{% macro clean_up(db) %}
    {% do sqlassoc.discard(db, db.work_tables) %}
    {% do sqlassoc.restore_settings(db) %}
{% endmacro %}

{# Yields a relation with the rows of all the given ones. #}
{% macro together(relations) -%}
{%- if relations | length == 1 -%}{{ relations[0] }}
{%- else -%}(select * from {{ relations | join(" as part\nunion all select * from ") }} as part)
{%- endif -%}
{%- endmacro %}

{# Returns some work tables as one relation that knows them: (table, parts). #}
{% macro in_parts(tables) %}
    {% do return({"table": sqlassoc.together(tables), "parts": tables}) %}
{% endmacro %}

{# Returns the rows of a query that may read work tables. #}
{% macro fetch_all(db, step, query) %}
    {% do return(sqlassoc.fetch_rows(db, step, sqlassoc.with_steps(db, query) if db.steps else query)) %}
{% endmacro %}

{# Returns the one row of such a query. #}
{% macro fetch_row(db, step, query) %}
    {% do return(sqlassoc.fetch_all(db, step, query)[0]) %}
{% endmacro %}

{% macro row_count(db, relation) %}
    {% do return(sqlassoc.fetch_row(db, "count rows", "select count(*) as n from " ~ relation ~ " as counted").n) %}
{% endmacro %}

{# Returns the names of a relation's columns. With only a limit, PostgreSQL would still compile a costly view. #}
{% macro columns_of(db, step, relation) %}
    {% do return(sqlassoc.fetch_columns(db, step, sqlassoc.all_of(relation) ~ " where false limit 0")) %}
{% endmacro %}

{# Returns a work table with the rows of a query, and drops the relation that it takes the place of.
   Both are (table, parts). #}
{% macro replaced_by(db, relation, step, query) %}
    {% set table = sqlassoc.work_table(db, step, query) %}
    {% do sqlassoc.discard(db, relation.parts) %}
    {% do return(sqlassoc.in_parts([table])) %}
{% endmacro %}
