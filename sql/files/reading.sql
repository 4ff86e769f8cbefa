{# Bringing a file or a frame into a temporary table. DuckDB does the reading, whatever the engine. #}

{# Yields the cells of UTF-8 text that has no header, all as text. Short rows are padded, which
   DuckDB cannot do in parallel where a quoted cell might span lines. #}
{% macro delimited_rows(path, delimiter, names, has_quotes) -%}
select {% for name in names %}c{{ loop.index }} as {{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}{% endfor %}
from read_csv({{ sqlassoc.literal(path) }}, auto_detect = false, header = false, delim = {{ sqlassoc.literal(delimiter) }},
    quote = '"', escape = '"', new_line = '\n', null_padding = true, parallel = {{ "false" if has_quotes else "true" }},
    columns = { {% for name in names %}'c{{ loop.index }}': 'text'{{ ", " if not loop.last }}{% endfor %} })
{%- endmacro %}

{# FIMI: a basket a line, of whole numbers with spaces between them. #}
{% macro fimi_rows(path) -%}
select cast(regexp_extract_all(line, '\S+') as bigint[]) as items
from ({{ sqlassoc.delimited_rows(path, "\x1f", ["line"], false) }})
where trim(line) <> ''
{%- endmacro %}

{% macro parquet_rows(path) -%}
from read_parquet({{ sqlassoc.literal(path) }})
{%- endmacro %}

{# Yields JSON records with the types that DuckDB guesses, to a depth or else to any. It guesses no dates. #}
{% macro guessed_json_rows(path, depth=-1) -%}
from read_json({{ sqlassoc.literal(path) }}, maximum_depth = {{ depth }}, sample_size = -1,
    map_inference_threshold = -1, field_appearance_threshold = 0, dateformat = 'never %Y', timestampformat = 'never %Y')
{%- endmacro %}

{# Yields some of the same columns, with given types. At depth 1 each cell is still as it was written. #}
{% macro typed_json_rows(path, types) -%}
select {% for name, type in types.items() -%}
    {%- set column = sqlassoc.identifier(name) -%}
    from_json_strict(cast(file.{{ column }} as json), {{ sqlassoc.literal(tojson(type)) }}) as {{ column }}
    {{- ", " if not loop.last }}
{%- endfor %}
from ({{ sqlassoc.guessed_json_rows(path, 1) }}) as file
{%- endmacro %}

{# Yields one row: (found), whether a key holds a whole number that a double may round. Those have 16 digits or more. #}
{% macro has_long_integer(path, name) -%}
select count(*) > 0 as found
from ({{ sqlassoc.typed_json_rows(path, {name: "VARCHAR"}) }}) as file (cell)
where regexp_matches(cell, '(^|[\[,])-?[0-9]{16,}($|[\],])')
{%- endmacro %}

{# A select list of all columns, with those in `types` cast to them, or else to text. #}
{% macro all_with_casts(types, as_text=false) -%}
*{% for name, type in types.items() -%}
    {%- set column = sqlassoc.identifier(name) -%}
    {%- set text = "text[]" if type.endswith("[]") else "text" -%}
    {{ " replace (" if loop.first }}cast({{ column }} as {{ text if as_text else type }}) as {{ column }}
    {{- ")" if loop.last else ", " }}
{%- endfor %}
{%- endmacro %}

{% macro recast_rows(query, types) -%}
select {{ sqlassoc.all_with_casts(types) }} from ({{ query }})
{%- endmacro %}

{# DuckDB types a pandas column of objects by a sample, and would then round or convert the other rows to fit. #}
{% macro type_by_all_rows(run, n_rows) -%}
{%- do sqlassoc.change_settings(run, {"pandas_analyze_sample": n_rows | string}) -%}
{%- endmacro %}

{% macro described(query) -%}
select column_name as name, column_type as type from (describe {{ query }})
{%- endmacro %}

{# An accent typed in either of Unicode's two ways gives the same text. Each part is slow, so it is
   applied only if the file's `marks` call for it. A plain trim takes all of Unicode's spaces. #}
{% macro trimmed(text, marks) -%}
{%- set text = "case when contains(" ~ text ~ ", chr(9)) or contains(" ~ text ~ ", chr(0)) then trim(" ~ text
    ~ ", ' ' || chr(9) || chr(0)) else " ~ text ~ " end" if "\t" in marks or "\0" in marks else text -%}
{%- set text = "trim(" ~ text ~ ")" if " " in marks or "é" in marks else text -%}
nullif({{ "nfc_normalize(" ~ text ~ ")" if "é" in marks else text }}, '')
{%- endmacro %}

{# Yields some columns with their text trimmed, and none of the rows that hold nothing in any cell. #}
{% macro cleaned_rows(query, types, wanted, marks) -%}
{%- set cells = {} -%}
{%- for name, type in types.items() -%}
    {%- set column = "file." ~ sqlassoc.identifier(name) -%}
    {%- do cells.update({name: sqlassoc.trimmed(column, marks) if type == "VARCHAR"
        else "list_transform(" ~ column ~ ", lambda item: " ~ sqlassoc.trimmed("item", marks) ~ ")" if type == "VARCHAR[]" else column}) -%}
{%- endfor -%}
select {% for name in wanted %}{{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}{% endfor %}
from (
    select {% for name, cell in cells.items() if name in wanted %}{{ cell }} as {{ sqlassoc.identifier(name) }}, {% endfor %}
        case {% for name, cell in cells.items() if name not in wanted %}when {{ cell }} is not null then true {% endfor %}
            when false then false end as sqlassoc_has_more
    from ({{ query }}) as file
)
where {% for name in wanted %}{{ sqlassoc.identifier(name) }} is not null or {% endfor %}sqlassoc_has_more
{%- endmacro %}

{% macro create_staged(table, queries) -%}
create temp table {{ table }} as ({{ queries | join(")\nunion all by name (") }})
{%- endmacro %}

{# Yields one row: (type), what all of a text column's values can be read as, if anything. #}
{% macro type_of_text(table, name) -%}
{%- set column = sqlassoc.identifier(name) -%}
select case {% for type in ["double", "timestamp"] %}
    when count({{ column }}) = count(try_cast({{ column }} as {{ type }})) then '{{ type }}'{% endfor %} end as type
from {{ table }}
{%- endmacro %}

{% macro retype(table, name, type) -%}
alter table {{ table }} alter {{ sqlassoc.identifier(name) }} type {{ type }}
{%- endmacro %}

{% macro rename_column(table, name, new_name) -%}
alter table {{ table }} rename column {{ sqlassoc.identifier(name) }} to {{ sqlassoc.identifier(new_name) }}
{%- endmacro %}

{% macro drop_staged(table) %}drop table if exists {{ table }}{% endmacro %}

{# Writes a table for PostgreSQL to read. JSON has no NaN or Infinity, so floats are text. Bytes are hexadecimal. #}
{% macro json_lines(table, types, path) -%}
{%- set forms = {"DOUBLE": "cast(%s as text)", "FLOAT": "cast(%s as text)", "BLOB": "'\\x' || hex(%s)"} -%}
copy (
    select {% for name, type in types.items() -%}
        {%- set column, form = sqlassoc.identifier(name), forms.get(type.removesuffix("[]")) -%}
        {%- if form and type.endswith("[]") -%}
            list_transform(staged.{{ column }}, lambda element: {{ form | format("element") }})
        {%- else -%}
            {{ (form or "%s") | format("staged." ~ column) }}
        {%- endif %} as {{ column }}{{ ", " if not loop.last }}
    {%- endfor %}
    from {{ table }} as staged
) to {{ sqlassoc.literal(path) }} (format json)
{%- endmacro %}

{# The same table on PostgreSQL, from DuckDB's names for the types. #}
{% macro create_staged_copy(table, types) -%}
{%- set names = {"DOUBLE": "double precision", "FLOAT": "real", "TINYINT": "smallint", "UTINYINT": "smallint",
    "USMALLINT": "integer", "UINTEGER": "bigint", "UBIGINT": "numeric", "HUGEINT": "numeric", "TIMESTAMP_NS": "timestamp",
    "TIMESTAMP_MS": "timestamp", "TIMESTAMP_S": "timestamp", "UHUGEINT": "numeric", "TIME": "time", "BLOB": "bytea"} -%}
{%- set same = "(SMALLINT|INTEGER|BIGINT|BOOLEAN|DATE|UUID|TIMESTAMP|TIMESTAMP WITH TIME ZONE|DECIMAL\\(\\d+,\\d+\\))" -%}
create temp table {{ table }} (
{%- for name, type in types.items() -%}
    {%- set element = type.removesuffix("[]") %}
    {{ sqlassoc.identifier(name) }} {{ element if modules.re.fullmatch(same, element) else names.get(element, "text") }}
    {{- "[]" if element != type }}{{ "," if not loop.last }}
{%- endfor %}
)
{%- endmacro %}

{% macro fill_staged_copy(table, lines) -%}
insert into {{ table }} select * from json_populate_recordset(null::{{ table }}, {{ sqlassoc.literal("[" ~ lines | join(",") ~ "]") }})
{%- endmacro %}

{% macro list_rows(path, holds_integers) -%}
from read_json({{ sqlassoc.literal(path) }}, format = 'newline_delimited', columns = {'items': '{{ "bigint" if holds_integers else "text" }}[]'})
{%- endmacro %}

{% macro forget_frame(name) %}drop view if exists temp.main.{{ name }}{% endmacro %}
