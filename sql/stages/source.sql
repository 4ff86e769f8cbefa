{# Finding the source and its columns. These only read the engine's catalogue, so a misspelling
   fails before any write and without an engine error, which would abort a caller's transaction. #}

{# Sets run.source to the table or view that `name` means: bare or qualified, quoted or not.
   The exact spelling wins over another letter case. #}
{% macro use_table(run, name) -%}
{%- set relations = "(" ~ sqlassoc.dialect("relations") ~ ") as relations" -%}
{%- set unquoted = modules.re.sub('"((?:[^"]|"")*)"', "\\1", name) | replace('""', '"') -%}
{%- set spellings = sqlassoc.literals([name, unquoted]) -%}
{%- set query -%}
select "database", "schema", name, kind
from (
    select *, unnest(array[
        case when precedence is not null then name end,
        "schema" || '.' || name,
        "database" || '.' || "schema" || '.' || name,
        case when "schema" = 'main' then "database" || '.' || name end
    ]) as spelling
    from {{ relations }}
) as spellings
where lower(spelling) in (lower({{ sqlassoc.literal(name) }}), lower({{ sqlassoc.literal(unquoted) }}))
order by spelling in ({{ spellings }}) desc, precedence asc nulls last,
    "database" = current_database() desc, name = lower(name) desc
limit 1
{%- endset -%}
{%- set found = sqlassoc.fetch_rows(run, "find source", query) -%}
{%- if not found -%}
    {%- set known = sqlassoc.fetch_rows(run, "list tables",
        "select case when precedence is null then \"schema\" || '.' else '' end || name as name from " ~ relations
        ~ " where \"schema\" not in ('pg_catalog', 'information_schema') order by 1 limit 5000")
        | map(attribute="name") | list -%}
    {%- do sqlassoc.fail("source", "There is no table or view " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, known)
            or " The database holds " ~ (known[:10] | join(", ") or "none") ~ (", …" if known[10:] else "."))) -%}
{%- endif -%}
{%- do run.update({
    "source": sqlassoc.dialect("namespace", found[0].database, found[0].schema) ~ "." ~ sqlassoc.identifier(found[0].name),
    "source_name": name, "source_is_table": found[0].kind == "table",
}) -%}
{%- endmacro %}

{# Sets run.source to a query. Its text is not recorded: it may hold a password. #}
{% macro use_query(run, query, name="(query)") -%}
{%- do run.update({
    "source": "(\n" ~ query.rstrip("; \t\r\n") ~ "\n) as source", "source_name": name, "source_is_table": false,
}) -%}
{%- endmacro %}

{# Yields the column that an option names: as spelt, or else the only one in another letter case. #}
{% macro source_column(run, option, name) -%}
{%- set alike = [] -%}
{%- for column in run.source_columns if column | lower == name | lower -%}
    {%- do alike.append(column) -%}
{%- endfor -%}
{%- if name not in alike and alike | length != 1 -%}
    {%- do sqlassoc.fail("source", option ~ ": the source has no column " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, run.source_columns)
            or " Its columns are " ~ sqlassoc.shown(run.source_columns)[1:-1] ~ ".")) -%}
{%- endif -%}
{{ name if name in alike else alike[0] }}
{%- endmacro %}

{# What each kind of run checks first. #}
{% macro begin_checks(run, kind) -%}
{%- do sqlassoc.check_name(run.options.name) -%}
{%- do run.update(kind=kind, started=modules.datetime.datetime.now().timestamp(),
    source_columns=sqlassoc.fetch_columns(run, "read the source's columns", "select * from " ~ run.source ~ " limit 0")) -%}
{%- endmacro %}

{# Sets run.types[option] to the type of a column of run.rows_query. This is the first use of `where`. #}
{% macro read_type(run, option, source_name, column) -%}
{%- set type = sqlassoc.fetch_rows(run, "check where" if run.options.where else "read the type of " ~ option,
    sqlassoc.dialect("column_type", "(" ~ run.rows_query ~ ") as source_rows", column))[0] -%}
{%- if type.is_nested -%}
    {%- do sqlassoc.fail("source", option ~ ": the column " ~ sqlassoc.shown(source_name) ~ " is of type " ~ type.name
        ~ ", but must hold one item a row. Unnest it in a view or query, and use that.") -%}
{%- endif -%}
{%- do run.types.update({option: {"name": "text" if type.is_text else type.name, "is_text": type.is_text}}) -%}
{%- endmacro %}

{# Sets run.rows_query, whose columns are run.basket_keys and item, and run.shape. #}
{% macro check_baskets(run) -%}
{%- set item = sqlassoc.source_column(run, "item", run.options.item) -%}
{%- set basket = {} -%}
{%- for name in run.options.basket -%}
    {%- do basket.update({"basket_" ~ loop.index: sqlassoc.source_column(run, "basket", name)}) -%}
{%- endfor -%}
{%- if item in basket.values() -%}
    {%- do sqlassoc.fail("option", "basket and item both name the column " ~ sqlassoc.shown(item)
        ~ ", so no basket could hold two items. Name the order as basket and the product as item.") -%}
{%- endif -%}
{%- do run.update(basket_keys=basket | list, types={},
    rows_query=sqlassoc.source_rows(run.source, dict(basket, item=item), run.options.where)) -%}
{%- do sqlassoc.read_type(run, "item", item, "item") -%}
{%- do run.update(item_is_text=run.types.item.is_text, shape=run.types.item.name) -%}
{%- endmacro %}
