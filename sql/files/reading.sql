{# Bringing a file or a frame into a temporary table. DuckDB does the reading, whatever the engine. #}

{# Yields the cells of UTF-8 text that has no header, all as text. Short rows are padded, which
   DuckDB cannot do in parallel where a quoted cell spans lines. #}
{% macro delimited_rows(path, delimiter, names, spans_lines) -%}
select {% for name in names -%}
    c{{ loop.index }} as {{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}
{%- endfor %}
from read_csv({{ sqlassoc.literal(path) }}, auto_detect = false, header = false,
    delim = {{ sqlassoc.literal(delimiter) }}, quote = '"', escape = '"', new_line = '\n', nullstr = ['', '\N'],
    null_padding = true, parallel = {{ "false" if spans_lines else "true" }},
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
    map_inference_threshold = -1, field_appearance_threshold = 0,
    dateformat = 'never %Y', timestampformat = 'never %Y')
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

{# Returns text without the `spaces` around it, or NULL if that is all it holds. A plain trim takes all of
   Unicode's spaces. One that takes tabs and line ends is four times slower, so only text that holds any gets it. #}
{% macro trimmed(text, spaces) %}
    {% if not spaces %}{% do return(text) %}{% endif %}
    {% if "\t" in spaces or "\n" in spaces %}
        {% set controls = "chr(0) || chr(9) || chr(10) || chr(13)" %}
        {% set text = "case when regexp_matches(" ~ text ~ ", '[\\x00\\t\\n\\r]')"
            ~ " then trim(" ~ text ~ ", ' ' || " ~ controls ~ ") else " ~ text ~ " end" %}
    {% endif %}
    {% do return("nullif(trim(" ~ text ~ "), '')") %}
{% endmacro %}

{# Returns a cell with its text trimmed. An accent typed in either of Unicode's two ways gives the same text. #}
{% macro tidied_cell(cell, type, spaces, is_composed) %}
    {% if type == "VARCHAR[]" %}
        {% set item = sqlassoc.tidied_cell("item", "VARCHAR", spaces, is_composed) %}
        {% do return("list_transform(" ~ cell ~ ", lambda item: " ~ item ~ ")") %}
    {% elif type != "VARCHAR" %}
        {% do return(cell) %}
    {% endif %}
    {% set text = sqlassoc.trimmed(cell, spaces) %}
    {% do return(text if is_composed else "nfc_normalize(" ~ text ~ ")") %}
{% endmacro %}

{# Yields some columns with their text tidied, and none of the rows that hold nothing in any cell. #}
{% macro tidied_rows(query, types, wanted, spaces, is_composed) -%}
{%- set cells = {} -%}
{%- for name, type in types.items() -%}
    {%- set cell = "file." ~ sqlassoc.identifier(name) -%}
    {%- do cells.update({name: sqlassoc.tidied_cell(cell, type, spaces, is_composed)}) -%}
{%- endfor -%}
select * exclude (sqlassoc_has_more)
from (
    select {% for name in wanted %}{{ cells[name] }} as {{ sqlassoc.identifier(name) }}, {% endfor %}
        case {% for name in types if name not in wanted %}when {{ cells[name] }} is not null then true {% endfor %}
            when false then false end as sqlassoc_has_more
    from ({{ query }}) as file
)
where case {% for name in wanted %}when {{ sqlassoc.identifier(name) }} is not null then true {% endfor %}
    else sqlassoc_has_more end
{%- endmacro %}

{% macro list_rows(path, holds_integers) -%}
from read_json({{ sqlassoc.literal(path) }}, format = 'newline_delimited',
    columns = {'items': '{{ "bigint" if holds_integers else "text" }}[]'})
{%- endmacro %}

{% macro forget_frame(name) %}drop view if exists temp.main.{{ name }}{% endmacro %}
