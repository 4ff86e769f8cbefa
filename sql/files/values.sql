{# Ways to read text. Each `…_reading` is an expression over `cell`, which is NULL where the text does not fit. #}

{# Yields one row on how well some readings fit a column: (n_rows, n_bad, bad_cells, disputed, has_long_integers).
   `n_bad` and `bad_cells` are lists, by reading. The first and the last reading differ on the cell `disputed`. #}
{% macro fit_of_readings(table, name, readings, missing, baskets) -%}
{%- set double_digits = 15 -%} {# all whole numbers of this many digits are different doubles #}
with cells as (
    select {{ sqlassoc.cell_as_text(name) }} as cell, count(*) as n_rows
    from {{ table }} as staged
    where not ({{ sqlassoc.lacks_a_basket(baskets) }})
    group by all
),
read as (
    select cell, n_rows{% for reading in readings %}, {{ reading }} as value_{{ loop.index }}{% endfor %}
    from cells
    where trim(cell) not in ('', {{ sqlassoc.literals(missing) }})
)
select coalesce(sum(n_rows), 0) as n_rows,
    [{% for _ in readings %}coalesce(sum(n_rows) filter (value_{{ loop.index }} is null), 0), {% endfor %}] as n_bad,
    [{% for _ in readings %}min(cell) filter (value_{{ loop.index }} is null), {% endfor %}] as bad_cells,
    min(cell) filter (value_1 <> value_{{ readings | length }}) as disputed,
    max(strlen(cell)) > {{ double_digits }} and bool_and(regexp_full_match(cell, '-?\d{1,38}')) as has_long_integers
from read
{%- endmacro %}

{# A column in a reading, which is worked out once for each different cell. #}
{% macro read_column(table, name, reading) -%}
(select value
from (
    select cell, {{ reading }} as value
    from (select distinct {{ sqlassoc.cell_as_text(name) }} as cell from {{ table }} as staged)
)
where cell = {{ sqlassoc.cell_as_text(name) }})
{%- endmacro %}

{% macro long_integer_reading() %}try_cast(cell as decimal(38, 0)){% endmacro %}

{# Takes a currency, groups of thousands, and the ways in which accounts write a negative number. #}
{% macro number_reading(decimal_mark) -%}
{%- set group_mark = "," if decimal_mark == "." else "." -%}
{%- set currency = "\\pZ*(?:[A-Z]{0,2}\\p{Sc}|EUR|USD|GBP|CHF)\\pZ*" -%}
{%- set between = "[" ~ group_mark ~ "''’\\pZ]" -%}
{%- set bare = "regexp_replace(replace(trim(cell), '−', '-'), '" ~ currency ~ "', '')" -%}
{%- set signed = "regexp_replace(" ~ bare ~ ", '^\\((.*)\\)$|^(.*)-$', '-\\1\\2')" -%}
{%- set grouped = "[1-9]\\d{0,2}(" ~ between ~ "\\d{3})+|[1-9]\\d?(" ~ between ~ "\\d\\d)+" ~ between ~ "\\d{3}" -%}
{%- set number = "^[-+]?(\\d*|" ~ grouped ~ ")([" ~ decimal_mark ~ "]\\d*)?([eE][-+]?\\d+)?$" -%}
{%- set digits = "regexp_replace(regexp_extract(" ~ signed ~ ", '" ~ number ~ "'), '" ~ between ~ "', '', 'g')" -%}
coalesce(
    {%- if decimal_mark == "." %}
    case when isfinite(try_cast(cell as double)) then try_cast(cell as double) end,
    {%- endif %}
    try_cast(replace({{ digits }}, ',', '.') as double))
{%- endmacro %}

{# A cast alone would take 15/03/11 for a day in the year 15. #}
{% macro iso_date_reading() -%}
case when regexp_matches(cell, '^\s*\d{4}[-/]') then try_cast(cell as timestamp) end
{%- endmacro %}

{# `formats` are strptime's, for the day. A time of day may follow it. #}
{% macro date_reading(formats) -%}
{%- set clock = "[ T,]+(\\d\\d?:\\d\\d.*)$" -%}
{%- set day = "try_strptime(regexp_replace(cell, '" ~ clock ~ "', ''), [" ~ sqlassoc.literals(formats) ~ "])" -%}
{%- set time = "coalesce(nullif(regexp_extract(cell, '" ~ clock ~ "', 1), ''), '0:00')" -%}
case when year({{ day }}) >= 1000 then cast({{ day }} as date) + {{ sqlassoc.clock_reading(time) }} end
{%- endmacro %}

{# The user's format may be that of the whole cell, or of its day. #}
{% macro given_date_reading(format) -%}
{%- set whole = "cast(try_strptime(cell, " ~ sqlassoc.literal(format) ~ ") as timestamp)" -%}
coalesce(case when year({{ whole }}) >= 1000 then {{ whole }} end,
    {{ sqlassoc.date_reading([format]) }}, {{ sqlassoc.iso_date_reading() }})
{%- endmacro %}

{% macro clock_reading(text="cell") -%}
cast(try_strptime({{ text }}, ['%H:%M', '%H:%M:%S', '%H:%M:%S.%f', '%I:%M %p', '%I:%M:%S %p', '%I:%M%p']) as time)
{%- endmacro %}

{# A number above 0 is true, as a count in a one-hot table is. #}
{% macro truth_reading(yes, no, missing) -%}
case when cell = '0' then false when cell = '1' then true
    when lower(trim(cell)) in ({{ sqlassoc.literals(yes) }}) then true
    when lower(trim(cell)) in ({{ sqlassoc.literals(no) }}) then false
    when trim(cell) not in ({{ sqlassoc.literals(missing) }}) then try_cast(cell as double) > 0 end
{%- endmacro %}
