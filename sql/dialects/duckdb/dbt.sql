{# What only the dbt package asks of DuckDB. #}

{# If a view selects all of one relation, as those of `dbt clone` do, yields that: (database, schema, identifier).
   DuckDB may leave the view's own database and schema out of its text. #}
{% macro duckdb__cloned_from(database, schema, name) -%}
{%- set part = '("(?:[^"]|"")*"|[^". ();]+)' -%}
{%- set pattern = " AS SELECT \\* FROM (?:(?:" ~ part ~ "\\.)?" ~ part ~ "\\.)?" ~ part ~ ";$" -%}
select {% for key, own in {"database": database, "schema": schema, "identifier": name}.items() -%}
    {%- set written = "regexp_extract(sql, " ~ sqlassoc.literal(pattern) ~ ", " ~ loop.index ~ ")" -%}
    {%- set unquoted = "replace(regexp_replace(" ~ written ~ ", '^\"|\"$', '', 'g'), '\"\"', '\"')" -%}
    coalesce(nullif({{ unquoted }}, ''), {{ sqlassoc.literal(own) }}) as "{{ key }}"{{ ", " if not loop.last }}
{%- endfor %}
from duckdb_views()
where (lower(database_name), lower(schema_name), lower(view_name))
        = ({{ sqlassoc.literals([database, schema, name] | map("lower") | list) }})
    and regexp_matches(sql, {{ sqlassoc.literal(pattern) }})
{%- endmacro %}

{# Opens the transaction of a build, where the adapter may not. #}
{% macro duckdb__begin_build() %}{% endmacro %}

{# Yields the `schema` of a model's run. #}
{% macro duckdb__model_schema(database, schema) %}{{ database }}.{{ schema }}{% endmacro %}

{# Whether there is a lock under which parallel models can set up the catalogue themselves. #}
{% macro duckdb__locks_catalogue() %}{% do return(false) %}{% endmacro %}

{# Readies the connection for a model that is one query. Here nothing could put the settings back afterwards. #}
{% macro duckdb__tune_model(db) %}{% endmacro %}
