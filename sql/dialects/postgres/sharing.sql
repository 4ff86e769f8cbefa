{# Running the shares of a step side by side: see base/shares.sql. Left to itself, PostgreSQL gives no worker a
   correlated subquery, and passes unnested rows to one process before it groups them. #}

{# The statement's own process takes a share too. #}
{% macro postgres__processes(db) %}
    {% set query -%}
select case when has_language_privilege('sql', 'usage') then 1 + min(cast(setting as integer)) else 1 end as n
from pg_settings
where name in ('max_parallel_workers_per_gather', 'max_parallel_workers', 'max_worker_processes')
    {%- endset %}
    {% do return(sqlassoc.fetch_row(db, "count the workers", query).n) %}
{% endmacro %}

{# Each share becomes a function, which a worker takes whole. An empty work table gives the functions their type, and
   takes them along when it is dropped, so no other session ever sees them. It also asks for the workers. #}
{% macro postgres__side_by_side(db, shares) %}
    {% set empty = sqlassoc.work_table(db, "share out", "select * from (" ~ shares[0] ~ ") as share limit 0") %}
    {% set statements = ["alter table " ~ empty ~ " set (parallel_workers = " ~ (shares | length - 1) ~ ")"] %}
    {% set relations = [empty] %}
    {% for share in shares %}
        {% set function = empty ~ "_share_" ~ loop.index ~ "()" %}
        {% do statements.append(sqlassoc.postgres__create_share(function, empty, share)) %}
        {% do relations.append(function) %}
    {% endfor %}
    {% do sqlassoc.dialect("run_statements", db, "share out", statements) %}
    {% do return("select * from " ~ relations | join("\nunion all select * from ")) %}
{% endmacro %}

{# The cost makes workers worth starting. The setting keeps the statement's own share from asking for more of them, and
   the planner from inlining it. The planner is told to expect `n_rows`, so that it hashes what they are joined to. #}
{% macro postgres__create_share(function, row_type, query, n_rows=100000) -%}
create function {{ function }} returns setof {{ row_type }}
language sql stable parallel safe cost 1e9 rows {{ n_rows }} set max_parallel_workers_per_gather = 0
as {{ sqlassoc.literal(query) }}
{%- endmacro %}

{# `types` are those of the keys. Hashing a row takes any type that can be hashed, but is several times slower. #}
{% macro postgres__is_in_part(keys, types, part, n_parts) -%}
{%- set own_hashes = {"smallint": "hashint2", "integer": "hashint4", "bigint": "hashint8", "uuid": "uuid_hash",
    "text": "hashtext", "character varying": "hashtext"} -%}
{%- set hashes = [] -%}
{%- for key, type in zip(keys, types) -%}
    {%- set own = own_hashes.get(type.name) -%}
    {%- do hashes.append("coalesce(" ~ own ~ "(" ~ key ~ "), 0)" if own else "hash_record(row(" ~ key ~ "))") -%}
{%- endfor -%}
{{ sqlassoc.is_in_share("((" ~ hashes | join(" # ") ~ ") & 65535)", part, n_parts) }}
{%- endmacro %}

{% macro postgres__rough_size(db, table) %}
    {% set query = "select reltuples as n from pg_class where oid = to_regclass(" ~ sqlassoc.literal(table) ~ ")" %}
    {% do return(sqlassoc.fetch_row(db, "size up a step", query).n if db.steps is none else 0) %}
{% endmacro %}
