{# Making an array of each row's items. #}

{# Reads `cell` as a list that Python, NumPy, JSON or PostgreSQL wrote. DuckDB's own cast would take the
   apostrophes of {Ben's,Tom's} for quotes, and would drop the backslash of "caf\u00e9". #}
{% macro literal_reading(separator) -%}
{%- set quoted = "\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'" -%}
{%- set inside = "(?:" ~ quoted ~ "|[^%s])*" -%}
{%- set brackets = "\\[" ~ inside | format("\\]") ~ "\\]|\\{" ~ inside | format("}") ~ "\\}|\\("
    ~ inside | format(")") ~ "\\)" -%}
{%- set numpy_scalar = "np\\.\\w+\\((" ~ quoted ~ "|[^)]*)\\)" -%}
{%- set list = "regexp_replace(regexp_replace(trim(cell), " ~ sqlassoc.literal(numpy_scalar) ~ ", '\\1', 'g'),"
    ~ " '(?s)^frozenset\\((.+)\\)$|^(?:frozen)?set(\\(\\))$', '\\1\\2')" -%}
{%- set mark = "," ~ modules.re.escape(separator if separator in [";", "|"] else "") -%}
{%- set token = quoted ~ "|[^" ~ mark ~ "\\s][^" ~ mark ~ "]*" -%}
{#- NumPy puts only spaces between numbers. -#}
{%- set tokens = "case when regexp_full_match(" ~ list ~ ", '\\[[\\d\\s.]*\\]') then regexp_extract_all(" ~ list
    ~ ", '[\\d.]+') else regexp_extract_all(" ~ list ~ "[2:-2], " ~ sqlassoc.literal(token) ~ ") end" -%}
case when regexp_full_match({{ list }}, {{ sqlassoc.literal(brackets) }})
    then list_transform({{ tokens }}, lambda token: {{ sqlassoc.item_of_token() }}) end
{%- endmacro %}

{# Python's escapes are made JSON's, so that DuckDB decodes both. #}
{% macro item_of_token() -%}
{%- set plain = "replace(replace(replace(token[2:-2], '\\\\', '\\u005c'), '\\\"', '\"'), '\\''', '''')" -%}
{%- set json = "'\"' || replace(replace(" ~ plain ~ ", '\\x', '\\u00'), '\"', '\\\"') || '\"'" -%}
case when token[1] not in ('"', '''') or token[-1] <> token[1]
        then case when trim(token) not in ('NULL', 'null', 'None', 'nan', 'NaN', '<NA>') then trim(token) end
    when contains(token, '\') and json_valid({{ json }}) then json_extract_string({{ json }}, '$')
    else token[2:-2] end
{%- endmacro %}

{% macro split_items(name, separator, missing) -%}
string_split({{ sqlassoc.null_if_one_of(name, missing) }}, {{ sqlassoc.literal(separator) }})
{%- endmacro %}

{# Yields one column, under the first name, for lines whose cells are the items of one list. #}
{% macro rows_as_lists(query, names, separator) -%}
select nullif(concat_ws({{ sqlassoc.literal(separator) }}, {{ sqlassoc.staged_cells(names) }}), '')
    as {{ sqlassoc.identifier(names[0]) }}
from ({{ query }}) as staged
{%- endmacro %}

{% macro cells_without_padding(names, padding) -%}
list_filter([{{ sqlassoc.staged_cells(names) }}], lambda cell: cell not in ({{ sqlassoc.literals(padding) }}))
{%- endmacro %}

{# The names of the one-hot columns that hold their item. `truth` reads a `cell` of text. #}
{% macro names_present(texts, others, truth) -%}
{%- set from_texts -%}
list_transform([{{ sqlassoc.staged_cells(texts) }}], lambda cell: coalesce({{ truth }}, false))
{%- endset -%}
list_where([{{ sqlassoc.literals(texts + others) }}], {% if texts %}{{ from_texts }} || {% endif %}[
    {%- for name in others -%}
        coalesce(nullif(cast({{ sqlassoc.staged_cell(name) }} as double), 'NaN') > 0, false), {% endfor -%}
])
{%- endmacro %}

{# Yields at most one row: (name, cell), a one-hot cell that is neither true nor false. #}
{% macro unreadable_onehot_cell(table, names, truth, missing, baskets) -%}
select [{{ sqlassoc.literals(names) }}][place] as name, cell
from (
    select distinct unnest(range(1, {{ names | length + 1 }})) as place,
        unnest([{{ sqlassoc.staged_cells(names) }}]) as cell
    from {{ table }} as staged
    where not ({{ sqlassoc.lacks_a_basket(baskets) }})
)
where trim(cell) not in ('', {{ sqlassoc.literals(missing) }}) and {{ truth }} is null
order by place asc, cell asc
limit 1
{%- endmacro %}
