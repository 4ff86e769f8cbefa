{# A REPEATABLE READ transaction finds tables by their newest names, but reads rows as of its snapshot.
   A table that was made anew since then would seem empty, so reading it is made an error. #}

{% macro postgres__outdated_snapshot() -%}
The run was replaced after this transaction began. Start a new transaction to read it.
{%- endmacro %}

{# Yields a view's query, failing unless the snapshot holds each table that it reads. The check stands before the query:
   after it, it would keep PostgreSQL 15 from skipping the joins that a reader does not need. #}
{% macro postgres__within_snapshot(query, tables) -%}
{%- set message = sqlassoc.literal(sqlassoc.postgres__outdated_snapshot()) -%}
select result.* from (
    select where (
        select {{ sqlassoc.dialect("true_or_error", "count(*) = " ~ tables | length, message) }}
        from pg_catalog.pg_class
        where oid in ({% for table in tables -%}
            cast({{ sqlassoc.literal(table) }} as regclass){{ ", " if not loop.last }}
        {%- endfor %})
    )
) as checked
cross join (
{{ query }}
) as result
{%- endmacro %}

{# The condition that a row of `postgres__classes` is of a relation that only this snapshot still holds. #}
{% macro postgres__is_outdated() -%}
current_setting('transaction_isolation') in ('repeatable read', 'serializable')
    and to_regclass(format('%I.%I', nspname, relname)) is distinct from oid
{%- endmacro %}
