{# What only the dbt package asks of PostgreSQL. duckdb/dbt.sql describes each. #}

{# A run's own view reads several tables, and a clone reads one view. #}
{% macro postgres__cloned_from(database, schema, name) -%}
{%- set view = sqlassoc.identifier(schema) ~ "." ~ sqlassoc.identifier(name) -%}
select min(nspname) as schema, min(relname) as identifier
from pg_rewrite
join pg_depend on classid = cast('pg_rewrite' as regclass) and objid = pg_rewrite.oid
    and refclassid = cast('pg_class' as regclass) and refobjid <> ev_class
join pg_class on pg_class.oid = refobjid
join pg_namespace on pg_namespace.oid = relnamespace
where ev_class = to_regclass({{ sqlassoc.literal(view) }})
having count(distinct refobjid) = 1
{%- endmacro %}

{# dbt-postgres leaves this to its driver, which does not notice an earlier commit, such as the catalogue's
   or a hook's. Inside a transaction it only draws a warning. #}
{% macro postgres__begin_build() %}begin{% endmacro %}

{% macro postgres__model_schema(database, schema) %}{{ schema }}{% endmacro %}

{# The settings end with the transaction in which dbt builds the model. Compiling a query of so many steps would take
   longer than running it. #}
{% macro postgres__tune_model(db) %}{% do sqlassoc.tune(db, "reading") %}{% endmacro %}
