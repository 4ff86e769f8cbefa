{# The items of a staged file: what its summary says of them, and merging their spellings.
   `columns` is a list of dicts: name, is_list, and the prefix that its items get. #}

{# Yields each different item, as text: (item, n_rows). #}
{% macro staged_items(table, columns, baskets) -%}
{%- for column in columns %}
{%- set cell = sqlassoc.staged_cell(column.name) %}
select {{ sqlassoc.literal(column.prefix) }} || cast(cell as text) as item, n_rows
from (
    select cell, count(*) as n_rows
    from (
        select {{ "unnest(" ~ cell ~ ")" if column.is_list else cell }} as cell
        from {{ table }} as staged
        where not ({{ sqlassoc.lacks_a_basket(baskets) }})
    )
    group by cell
)
where cell is not null
{{ "union all" if not loop.last }}
{%- endfor %}
{%- endmacro %}

{# What two spellings of one item have in common. It lacks letter case, the .0 of a code that was read as
   a number, a full stop at the end, doubled and invisible spaces, curly quotes and full-width letters. #}
{% macro spelling_key() -%}
{%- set plain = "0123456789abcdefghijklmnopqrstuvwxyz" ~ "''\"\"--" -%}
{%- set typeset = "０１２３４５６７８９ａｂｃｄｅｆｇｈｉｊｋｌｍ"
    ~ "ｎｏｐｑｒｓｔｕｖｗｘｙｚ" ~ "‘’“”–—" -%}
{%- set letters = "case when strlen(item) = length(item) then lower(item)"
    ~ " else translate(replace(lower(item), chr(8203), ''), " ~ sqlassoc.literals([typeset, plain]) ~ ") end" -%}
regexp_replace(regexp_replace({{ letters }}, '[\s\pZ]+', ' ', 'g'), '((?:^|=)\d+)\.0$|(\pL)\.$', '\1\2')
{%- endmacro %}

{# Yields one row: (n_items, commonest, n_spelt_alike, spelt_alike). The last is a few lists of spellings. #}
{% macro item_facts(items, n_shown) -%}
with items as materialized ({{ items }}),
alike as materialized (
    select list(item order by n_rows desc, item asc) as spellings, sum(n_rows) as n_rows
    from items
    group by {{ sqlassoc.spelling_key() }}
    having count(*) > 1
)
select (select count(*) from items) as n_items,
    (select min_by(item, (-n_rows, item), {{ n_shown }}) from items) as commonest,
    (select count(*) from alike) as n_spelt_alike,
    (select min_by(spellings, (-n_rows, spellings), {{ n_shown }}) from alike) as spelt_alike
{%- endmacro %}

{# A column with each item in one spelling: that among the `known` ones, or else the commonest without a .0. #}
{% macro merged_spellings(table, column, known) -%}
{%- set cell, start = sqlassoc.staged_cell(column.name), column.prefix | length + 1 -%}
{%- set spellings -%}
(select item[{{ start }}:] as spelling, first_value(item[{{ start }}:]) over (
    partition by {{ sqlassoc.spelling_key() }} order by is_known desc, item like '%.0' asc, n_rows desc, item asc
) as merged, is_known
from (
    select *, false as is_known from ({{ sqlassoc.staged_items(table, [column], []) }})
    union all
    select unnest(cast([{{ sqlassoc.literals(known) }}] as text[])), 0, true
))
{%- endset -%}
{%- if column.is_list -%}
(select list(merged) from unnest({{ cell }}) as cells (cell) join {{ spellings }} on spelling = cell and not is_known)
{%- else -%}
(select merged from {{ spellings }} where spelling = {{ cell }} and not is_known)
{%- endif -%}
{%- endmacro %}

{# Returns the items of a stored run, as text. #}
{% macro spellings_of_run(db, run) %}
    {% set query = "select distinct " ~ sqlassoc.as_string(sqlassoc.only("items")) ~ " as item from "
        ~ run.tables.itemset_data ~ " where length = 1" %}
    {% do return(sqlassoc.fetch_rows(db, "read the run's items", query) | map(attribute="item") | list) %}
{% endmacro %}
