{# How an engine names, lists and changes tables and views, unless it has its own way.
   Those that publish a run are in store/, beside their use. #}

{# Returns the ways to name a row of `relations`, as expressions. #}
{% macro standard__spellings_of_name() %}
    {% do return([
        "case when precedence is not null then name end", "schema || '.' || name",
        "database || '.' || schema || '.' || name",
    ]) %}
{% endmacro %}

{# Returns the schemas whose tables are not worth suggesting as a source. #}
{% macro standard__system_schemas() %}{% do return(["information_schema"]) %}{% endmacro %}

{# Two names are the same object if this makes them equal. #}
{% macro standard__folded(name) %}lower({{ name }}){% endmacro %}

{# Returns the tables and views of the results' schema that have one of the names: (name, kind, wanted). #}
{% macro standard__relations_named(db, names) %}
    {% set query -%}
select name, kind, wanted
from ({{ sqlassoc.dialect("relations", db, none) }}) as relations
join (values {% for name in names %}({{ sqlassoc.literal(name) }}){{ ", " if not loop.last }}{% endfor %})
    as names (wanted)
    on {{ sqlassoc.dialect("folded", "name") }} = {{ sqlassoc.dialect("folded", "wanted") }}
where database = {{ sqlassoc.literal(db.database) }} and schema = {{ sqlassoc.literal(db.schema) }}
    {%- endset %}
    {% do return(sqlassoc.fetch_rows(db, "find relations", query)) %}
{% endmacro %}

{# Returns what is known of each of the named relations that exists, by name: at least its `columns`. #}
{% macro standard__describe_relations(db, names) %}
    {% set described = {} %}
    {% for row in sqlassoc.fetch_rows(db, "read columns", sqlassoc.dialect("columns", db, names)) %}
        {% do described.setdefault(row.relation, {"columns": []}).columns.append(row.name) %}
    {% endfor %}
    {% do return(described) %}
{% endmacro %}

{% macro standard__run_statements(db, step, statements) %}
    {% do sqlassoc.run_statement(db, step, statements | join(";\n")) %}
{% endmacro %}

{% macro standard__drop(db, kind, names) %}
    {% for name in names %}
        {% do sqlassoc.run_statement(db, "drop " ~ name, "drop " ~ kind ~ " " ~ sqlassoc.relation(db, name)) %}
    {% endfor %}
{% endmacro %}

{# Whether all statements of a transaction see the same rows of a table. #}
{% macro standard__transaction_is_snapshot() %}{% do return(false) %}{% endmacro %}

{# Whether a relation cannot be dropped while a view reads it. #}
{% macro standard__views_block_drops() %}{% do return(false) %}{% endmacro %}

{# Returns whether a stored table needs other column types for its new rows. `queries` has those by
   the table's name. An engine whose `refill` takes the new rows' types needs no answer. #}
{% macro standard__outgrows(db, queries) %}{% do return(false) %}{% endmacro %}

{# For an engine that loses grants with a relation: `access` returns them by name, and `restore_access` is then
   needed too. See store/attachments.sql. #}
{% macro standard__access(db, names) %}{% do return({}) %}{% endmacro %}

{# For an engine that publishes by switching a pointer: see spark/publishing.sql. #}
{% macro standard__stored_kind(kind) %}{{ kind }}{% endmacro %}
{% macro standard__pinned_tables(db, name, tables) %}{% do return(tables) %}{% endmacro %}
{% macro standard__end_planning(job) %}{% endmacro %}

{# Each holds until the transaction ends, and keeps our other sessions from a run's name or from the catalogue. #}
{% macro standard__lock_name(db, name) %}{% endmacro %}
{% macro standard__lock_schema(db) %}{% endmacro %}

{# Each fails on what the engine cannot do: a name for a run or schema, a table that is there but that `relations`
   cannot name, and a stored run whose views this version of the engine would get wrong. #}
{% macro standard__check_name(option, name) %}{% endmacro %}
{% macro standard__check_table_is_in_reach(db, name) %}{% endmacro %}
{% macro standard__check_views_compute_right(db, name) %}{% endmacro %}

{# Statements that an engine may not need. An empty statement is skipped. #}
{% macro standard__unset(name) %}{% endmacro %}
{% macro standard__index(table, column, method) %}{% endmacro %}
{% macro standard__analyze(table) %}{% endmacro %}
{% macro standard__add_text_column(table, column) %}{% endmacro %}
