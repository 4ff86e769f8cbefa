{# What people have attached to our relations on DuckDB. store/attachments.sql describes the rows. #}

{# Returns what the actions on some relations would lose. Here even a refill makes the table anew. #}
{% macro duckdb__attachments(db, relations, has_new_segments) %}
    {% set names = [] %}
    {% for relation in relations if relation.kind == "table" or relation.action != "keep" %}
        {% do names.append(relation.name) %}
    {% endfor %}
    {% if not names %}{% do return([]) %}{% endif %}
    {% set query = sqlassoc.duckdb__attached_to(db, names, has_triggers=not sqlassoc.duckdb__is_version_1(db)) %}
    {% do return(sqlassoc.fetch_rows(db, "read what is attached", query)) %}
{% endmacro %}

{# Indexes take the last turns, since a table that has one cannot be altered. A trigger's text names its
   tables without their database, so it cannot be run again safely. #}
{% macro duckdb__attached_to(db, names, has_triggers) -%}
{%- set namespace = sqlassoc.literal(db.namespace ~ ".") -%}
{%- set table = namespace ~ " || " ~ sqlassoc.duckdb__quoted("table_name") -%}
{%- set column = sqlassoc.duckdb__quoted("column_name") -%}
{%- set index = sqlassoc.duckdb__quoted("index_name") -%}
{%- set remark = "' is ''' || replace(comment, '''', '''''') || ''''" -%}
{%- set is_ours = sqlassoc.duckdb__is_among(db, "table_name", names) -%}
with columns as (select * from duckdb_columns() where {{ is_ours }}),
indexes as (select * from duckdb_indexes() where {{ is_ours }}),
attachments (relation, what, column_name, statement, turn) as (
    select table_name, 'the comment', null, 'comment on ' || kind || ' ' || {{ table }} || {{ remark }}, 1
    from (
        select database_name, schema_name, schema_oid, table_name, 'table' as kind, comment from duckdb_tables()
        union all
        select database_name, schema_name, schema_oid, view_name, 'view', comment from duckdb_views()
    )
    where {{ is_ours }} and comment is not null
    union all
    select table_name, 'the comment of ' || column_name, column_name,
        'comment on column ' || {{ table }} || '.' || {{ column }} || {{ remark }}, 1
    from columns
    where comment is not null
    union all
    select table_name, 'the default of ' || column_name, column_name,
        'alter table ' || {{ table }} || ' alter ' || {{ column }} || ' set default ' || column_default, 1
    from columns
    where not contains(column_default, '{{ sqlassoc.duckdb__table_mark() }}')
    union all
    select table_name, 'NOT NULL of ' || column_name, column_name,
        'alter table ' || {{ table }} || ' alter ' || {{ column }} || ' set not null', 1
    from columns
    where not is_nullable
    union all
    select table_name, 'the constraint ' || constraint_text, null,
        case when constraint_type in ('PRIMARY KEY', 'UNIQUE')
            then 'alter table ' || {{ table }} || ' add ' || constraint_text end, 2
    from duckdb_constraints()
    where {{ is_ours }} and constraint_type <> 'NOT NULL'
    union all
    select table_name, 'the index ' || index_name, null,
        'create ' || if(is_unique, 'unique ', '') || 'index ' || {{ index }} || ' on ' || {{ table }}
            || {{ sqlassoc.duckdb__index_definition() }}, 3
    from indexes
    union all
    select table_name, 'the index ' || index_name, null,
        'comment on index ' || {{ namespace }} || {{ index }} || {{ remark }}, 4
    from indexes
    where comment is not null
    {%- if has_triggers %}
    union all
    select table_name, 'the trigger ' || trigger_name, null, null, 1 from duckdb_triggers() where {{ is_ours }}
    {%- endif %}
)
select * from attachments order by turn asc
{%- endmacro %}

{# The part of an index's text after its table's name: the method and the expressions. #}
{% macro duckdb__index_definition() -%}
regexp_extract(sql, '^(?:"[^"]*"|[^"(])*?((?: USING \w+ ?)?\(.*)$', 1, 's')
{%- endmacro %}

{# The expression that puts a name in quotes. #}
{% macro duckdb__quoted(name) -%}
'"' || replace({{ name }}, '"', '""') || '"'
{%- endmacro %}
