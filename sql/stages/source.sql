{# Finding the source and its columns. These only read the engine's catalogue, so a misspelling
   fails before any write and without an engine error, which would abort a caller's transaction. #}

{# Sets run.source to the table or view that `name` means: bare or qualified, quoted or not.
   The exact spelling wins over another letter case. #}
{% macro use_table(run, name, found_in=none) -%}
{%- set unquoted = modules.re.sub('"((?:[^"]|"")*)"', "\\1", name) | replace('""', '"') if '"' in name else name | replace("`", "") -%}
{%- set relations = "(" ~ sqlassoc.dialect("relations", run, unquoted) ~ ") as relations" -%}
{%- set query -%}
select database, schema, name, kind
from ({{ sqlassoc.dialect("each_element", relations, "relations.*", sqlassoc.dialect("array",
    "case when precedence is not null then name end, schema || '.' || name, database || '.' || schema || '.' || name,"
    ~ " case when schema = 'main' then database || '.' || name end"), "spelling") }}) as spellings
where lower(spelling) in (lower({{ sqlassoc.literal(name) }}), lower({{ sqlassoc.literal(unquoted) }}))
order by spelling in ({{ sqlassoc.literals([name, unquoted]) }}) desc, precedence asc nulls last,
    database = current_database() desc, name = lower(name) desc
limit 1
{%- endset -%}
{%- set found = sqlassoc.fetch_rows(run, "find source", query) -%}
{%- if not found -%}
    {%- set known = sqlassoc.fetch_rows(run, "list tables",
        "select case when precedence is null then schema || '.' else '' end || name as name from " ~ relations
        ~ " where schema not in ('pg_catalog', 'information_schema') order by 1 limit 5000")
        | map(attribute="name") | list -%}
    {%- do sqlassoc.fail("source", "There is no " ~ ("file, " if modules.re.search("(?i)[.](csv|tsv|txt|gz|dat|parquet|jsonl?|xlsx)$", name) else "") ~ "table or view " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, known)
            or " The database holds " ~ (known[:10] | join(", ") or "none") ~ (", …" if known[10:] else "."))) -%}
{%- endif -%}
{%- do (run if found_in is none else found_in).update({
    "source": (sqlassoc.dialect("namespace", found[0].database, found[0].schema) ~ "." if found[0].schema else "") ~ sqlassoc.identifier(found[0].name),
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
{%- for column in run.source_columns if column | trim | lower == name | trim | lower -%}
    {%- do alike.append(column) -%}
{%- endfor -%}
{%- if name not in alike and alike | length != 1 -%}
    {%- do sqlassoc.fail("source", option ~ ": the source has no column " ~ sqlassoc.shown(name) ~ "."
        ~ (sqlassoc.did_you_mean(name, run.source_columns)
            or " Its columns are " ~ sqlassoc.shown(run.source_columns)[1:-1] ~ ".")) -%}
{%- endif -%}
{%- set found = name if name in alike else alike[0] -%}
{#- A crosstab only selects its two columns, and never shows their names. -#}
{{ sqlassoc.staged_name(run, found) if option in ["row", "column"] else found }}
{%- endmacro %}

{# What each kind of run checks first. #}
{% macro begin_checks(run, kind) -%}
{%- do sqlassoc.check_name(run.options.name) -%}
{%- do run.update(kind=kind, started=modules.datetime.datetime.now().timestamp(),
    source_columns=sqlassoc.fetch_columns(run, "read the source's columns", "select * from " ~ run.source ~ " limit 0")) -%}
{%- do sqlassoc.restore_long_names(run) -%}
{%- endmacro %}

{# Sets run.types[option] to the type of a column of run.rows_query. This is the first use of `where`. #}
{% macro read_type(run, option, source_name, column) -%}
{%- set type = sqlassoc.fetch_rows(run, "check where" if run.options.where else "read the type of " ~ option,
    sqlassoc.dialect("column_type", run, "(" ~ run.rows_query ~ ") as source_rows", column))[0] -%}
{%- if type.is_nested -%}
    {%- do sqlassoc.fail("source", option ~ ": the column " ~ sqlassoc.shown(source_name) ~ " is of type " ~ type.name
        ~ ", but must hold one item a row. For an array of items, set layout='list'.") -%}
{%- elif option == "item" and not type.can_hash -%}
    {%- do sqlassoc.fail("source", "item: the column " ~ sqlassoc.shown(source_name) ~ " is of type " ~ type.name
        ~ ", which this database cannot hash. Cast it to text or a number in a view or query, and use that.") -%}
{%- endif -%}
{%- do run.types.update({option: {"name": "text" if type.is_text else type.name, "is_text": type.is_text}}) -%}
{%- if option == "item" %}{% do run.update(source_item={"name": type.name, "collation": type.collation}) %}{% endif -%}
{%- endmacro %}

{# Sets run.rows_query, whose columns are run.basket_keys, run.by_keys, item, label and amount.
   The options get the columns' own spelling. run.shape changes whenever the run's tables would. #}
{% macro check_baskets(run, is_labelled=false) -%}
{%- set options, columns = run.options, {} -%}
{%- for option in ["basket", "by"] if options[option] -%}
    {%- set names = [] -%}
    {%- for name in options[option] -%}
        {%- do names.append(sqlassoc.source_column(run, option, name)) -%}
        {%- do columns.update({option ~ "_" ~ loop.index: names[-1]}) -%}
    {%- endfor -%}
    {%- do options.update({option: names}) -%}
{%- endfor -%}
{%- for option, column in {"label": "label", "value": "amount"}.items() if options[option] -%}
    {%- do columns.update({column: sqlassoc.source_column(run, option, options[option])}) -%}
{%- endfor -%}
{%- do run.update(basket_keys=(columns | list)[:options.basket | length] if options.basket else ["basket_1"], types={}) -%}
{%- do run.update(row_columns=(run.basket_keys + columns | list) | unique | list) -%}
{%- do sqlassoc.describe_segments(run) -%}
{%- do sqlassoc.check_layout(run, columns) -%}
{%- do options.update(source_item=run.source_item) -%}
{%- for key, name in run.by -%}
    {%- do sqlassoc.read_type(run, "by " ~ loop.index, name, key) -%}
    {%- do sqlassoc.check_column_is_free("by", name, options.by[:loop.index0] + (options.measures or {}) | list) -%}
{%- endfor -%}
{%- if options.value %}{% do sqlassoc.check_amounts(run, columns.amount) %}{% endif -%}
{%- do run.update(item_is_text=run.types.item.is_text or options.hierarchy is not none) -%}
{%- do run.update(item_type="text" if run.item_is_text else run.types.item.name) -%}
{%- do run.update(shape=tojson([run.item_type, (run.types.values() | list)[1:], options.by,
    options.label is not none or is_labelled is string, options.value is not none])) -%}
{%- endmacro %}

{% macro check_amounts(run, name) -%}
{%- set probe = dict(run, types={}) -%}
{%- do sqlassoc.read_type(probe, "value", name, "amount") -%}
{%- if not sqlassoc.is_numeric(probe.types.value) -%}
    {%- do sqlassoc.fail("source", "value: the column " ~ sqlassoc.shown(name) ~ " is of type " ~ probe.types.value.name
        ~ ", but must hold numbers. Cast it in a view or query, and use that.") -%}
{%- endif -%}
{%- endmacro %}
