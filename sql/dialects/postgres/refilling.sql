{# How PostgreSQL gives a stored table new rows. duckdb/objects.sql describes `refill`. #}

{# Truncating or swapping a table would show a REPEATABLE READ reader no rows. #}
{% macro postgres__refill(db, queries) %}
    {% set states = sqlassoc.postgres__states(db, queries | list) %}
    {% for name, query in queries.items() %}
        {% set state, table = states[name], sqlassoc.relation(db, name) %}
        {% set statements = ["delete from " ~ table, "insert into " ~ table ~ "\n" ~ query] %}
        {% if state.is_filtered %}
            {% set statements = sqlassoc.postgres__without_row_security(db, state, statements) %}
        {% endif %}
        {% if state.lacks_identity and state.may_be_published and state.may_alter %}
            {% do sqlassoc.tune(db, "ddl") %}
            {% do sqlassoc.postgres__identify_rows(db, name) %}
        {% endif %}
        {% do sqlassoc.dialect("run_statements", db, "store " ~ name, statements) %}
        {% do sqlassoc.run_statement(db, "store " ~ name, sqlassoc.postgres__analyze(table)) %}
        {% if state.may_alter %}{% do db.after_commit.append(sqlassoc.postgres__vacuum(table)) %}{% endif %}
    {% endfor %}
{% endmacro %}

{% macro postgres__add_text_column(table, column) -%}
alter table {{ table }} add column {{ column }} text
{%- endmacro %}

{# Frees the old rows' space for the next run, as autovacuum comes at most once a minute.
   Shortening the file would lock readers out. #}
{% macro postgres__vacuum(table) -%}
vacuum (skip_locked, truncate false) {{ table }}
{%- endmacro %}

{# Old rows that a policy hid from the delete would stay among the new. Returns the statements, made to see all. #}
{% macro postgres__without_row_security(db, state, statements) %}
    {% if not state.may_alter %}
        {% do sqlassoc.fail("conflict", "Row security on " ~ sqlassoc.shown(state.name) ~ " applies to this role, so it"
            ~ " cannot replace all the rows. Nothing was changed. Mine as the table's owner, " ~ state.owner ~ ".") %}
    {% endif %}
    {% set alter = "alter table " ~ sqlassoc.relation(db, state.name) %}
    {% do sqlassoc.tune(db, "ddl") %}
    {% do return([alter ~ " no force row level security"] + statements + [alter ~ " force row level security"]) %}
{% endmacro %}

{# A table in a publication refuses a delete unless its rows have an identity, and ours have no key. #}
{% macro postgres__identify_rows(db, name) -%}
{%- do sqlassoc.run_statement(db, "set the replica identity of " ~ name,
    "alter table " ~ sqlassoc.relation(db, name) ~ " replica identity full") -%}
{%- endmacro %}

{# Only a view tells a query's types in full, so each query is one for a moment. #}
{% macro postgres__outgrows(db, queries) -%}
{%- set probes, creations, comparisons = [], [], [] -%}
{%- for name, query in queries.items() -%}
    {%- set probe = sqlassoc.relation(db, "sqlassoc_probe_" ~ local_md5(name)) -%}
    {%- do probes.append(probe) -%}
    {%- do creations.append("create view " ~ probe ~ " as\n" ~ query) -%}
    {%- do comparisons.append(sqlassoc.postgres__misfits(sqlassoc.relation(db, name), probe)) -%}
{%- endfor -%}
{%- do sqlassoc.dialect("run_statements", db, "compare types", creations) -%}
{%- set misfits = sqlassoc.fetch_rows(db, "compare types", comparisons | join("\nunion all\n")) -%}
{%- do sqlassoc.run_statement(db, "compare types", "drop view " ~ probes | join(", ")) -%}
{%- do return(misfits | length > 0) -%}
{%- endmacro %}

{# Yields the columns at which `table` would round, cut, refuse or compare otherwise what `probe` holds: (place).
   A modifier of -1 is none, as in plain numeric. #}
{% macro postgres__misfits(table, probe) -%}
select place
from ({{ sqlassoc.postgres__typed_columns(table) }}) as stored
full join ({{ sqlassoc.postgres__typed_columns(probe) }}) as wanted using (place)
where (stored.name, stored.family, stored.collation) is distinct from (wanted.name, wanted.family, wanted.collation)
    or stored.modifier not in (-1, wanted.modifier)
{%- endmacro %}

{# Yields (place, name, family, modifier, collation). Integers are one family, since the width of our
   own ids depends on the plan, and a job's shape holds that of the source's columns. #}
{% macro postgres__typed_columns(relation) -%}
select row_number() over (order by attnum) as place, attname as name,
    case when format_type(atttypid, null) in ('smallint', 'integer', 'bigint') then 'integer'
        else replace(format_type(atttypid, null), 'character varying', 'text') end as family,
    atttypmod as modifier, attcollation as "collation"
from pg_attribute
where attrelid = cast({{ sqlassoc.literal(relation) }} as regclass) and attnum > 0 and not attisdropped
{%- endmacro %}
