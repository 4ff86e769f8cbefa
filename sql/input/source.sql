{# Finding the source and its columns. These only read the engine's catalogue, so a misspelling
   fails before any write and without an engine error, which would abort a caller's transaction. #}

{# Returns the table or view that `name` means, as a source. The name may be qualified or in quotes, and
   the exact spelling wins over another letter case. `sought` says in an error what was looked for. #}
{% macro table_source(db, name, sought="table or view") %}
    {% do sqlassoc.dialect("check_table_is_in_reach", db, name) %}
    {% set unquoted = sqlassoc.without_quotes(name) %}
    {% set relations = "(" ~ sqlassoc.dialect("relations", db, unquoted) ~ ") as relations" %}
    {% for found in sqlassoc.fetch_rows(db, "find source", sqlassoc.best_match(relations, name, unquoted)) %}
        {% set place = sqlassoc.dialect("namespace", found.database, found.schema) ~ "." if found.schema else "" %}
        {% do return(sqlassoc.new_source(name, place ~ sqlassoc.identifier(found.name), found.kind == "table")) %}
    {% endfor %}
    {% set most_named = 10 %}
    {% set known = sqlassoc.fetch_rows(db, "list tables", sqlassoc.known_tables(relations)) %}
    {% set known = known | map(attribute="name") | list %}
    {% set some = (known[:most_named] | join(", ") or "none") ~ (", …" if known[most_named:] else ".") %}
    {% do sqlassoc.fail("source", "There is no " ~ sought ~ " " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, known) or " The database holds " ~ some)) %}
{% endmacro %}

{% macro query_source(query, name="(query)") %}
    {% do return(sqlassoc.new_source(name, "(\n" ~ query.rstrip("; \t\r\n") ~ "\n) as source")) %}
{% endmacro %}

{% macro staged_source(copy) %}
    {% do return(dict(sqlassoc.new_source(copy.name, copy.table, true), is_staged=true, short_names=copy.short_names,
        condition=copy.condition, own_columns=copy.own_columns, arrays=copy.arrays)) %}
{% endmacro %}

{# Returns the condition on the source's rows, or none. #}
{% macro source_condition(job) %}
    {% do return(job.source.condition if job.source.is_staged else job.options.where) %}
{% endmacro %}

{% macro without_quotes(name) %}
    {% if '"' not in name %}{% do return(name | replace("`", "")) %}{% endif %}
    {% do return(modules.re.sub('"((?:[^"]|"")*)"', "\\1", name) | replace('""', '"')) %}
{% endmacro %}

{# Yields the relation that a name means, if there is one: (database, schema, name, kind). #}
{% macro best_match(relations, name, unquoted) -%}
{%- set spellings = sqlassoc.dialect("array", sqlassoc.dialect("spellings_of_name") | join(", ")) -%}
select database, schema, name, kind
from ({{ sqlassoc.dialect("each_element", relations, "relations.*", spellings, "spelling") }}) as spellings
where lower(spelling) in (lower({{ sqlassoc.literal(name) }}), lower({{ sqlassoc.literal(unquoted) }}))
order by spelling in ({{ sqlassoc.literals([name, unquoted]) }}) desc, precedence asc nulls last,
    database = current_database() desc, name = lower(name) desc
limit 1
{%- endmacro %}

{# Yields names to suggest, few enough to compare quickly: (name). #}
{% macro known_tables(relations, most=5000) -%}
select case when precedence is null then schema || '.' else '' end || name as name
from {{ relations }}
where schema not in ({{ sqlassoc.literals(sqlassoc.dialect("system_schemas")) }})
order by 1
limit {{ most }}
{%- endmacro %}

{# Returns the source with its columns. #}
{% macro with_columns(db, source) %}
    {% set long_names = dict(zip(source.short_names.values(), source.short_names)) %}
    {% set columns = [] %}
    {% for column in sqlassoc.columns_of(db, "read the source's columns", source.table)
        if column not in source.own_columns %}
        {% do columns.append(long_names.get(column, column)) %}
    {% endfor %}
    {% do return(dict(source, columns=columns)) %}
{% endmacro %}

{# Returns the column that an option names: as spelt, or else the only one in another letter case. #}
{% macro source_column(source, option, name) %}
    {% if name in source.columns %}{% do return(name) %}{% endif %}
    {% set alike = [] %}
    {% for column in source.columns if column | trim | lower == name | trim | lower %}
        {% do alike.append(column) %}
    {% endfor %}
    {% if alike | length != 1 %}
        {% set known = " Its columns are " ~ sqlassoc.listed(source.columns) ~ "." %}
        {% do sqlassoc.fail("source", option ~ ": the source has no column " ~ sqlassoc.shown(name) ~ "."
            ~ (sqlassoc.did_you_mean(name, source.columns) or known)) %}
    {% endif %}
    {% do return(alike[0]) %}
{% endmacro %}

{# The same for an option that names several, or none. #}
{% macro source_columns(source, option, names) %}
    {% set columns = [] %}
    {% for name in names or [] %}
        {% do columns.append(sqlassoc.source_column(source, option, name)) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}

{# Yields how SQL names a column of the source. #}
{% macro source_identifier(source, name) -%}
{{ sqlassoc.identifier(source.short_names.get(name, name)) }}
{%- endmacro %}

{# Yields the source's rows that meet a condition. `columns` maps our names to its own. #}
{% macro source_rows(source, columns, condition) -%}
select {% for name, column in columns.items() -%}
    {{ sqlassoc.source_identifier(source, column) }} as {{ name }}{{ ", " if not loop.last }}
{%- endfor %}
from {{ source.table }}{{ sqlassoc.where_clause(condition) }}
{%- endmacro %}

{% macro where_clause(condition) -%}
{%- if condition %}
where (
{{ condition }}
)
{%- endif %}
{%- endmacro %}
