{# Reshaping. Each layout but "long" gives an array of items for each row of the source. #}

{# Yields (the kept columns, item). `kept` maps our names to SQL. A NULL keeps each empty basket,
   and is all that is left of a row with no basket. #}
{% macro reshaped_rows(source, condition, kept, basket_keys, array, cleaned) -%}
{%- set baskets -%}
(select {% for name, sql in kept.items() %}{{ sql }} as {{ name }}, {% endfor %}{{ array }} as items
from {{ source }}{{ sqlassoc.where_clause(condition) }}) as source_rows
{%- endset -%}
select {{ kept | join(", ") }}, {{ cleaned }} as item
from ({{ sqlassoc.dialect("each_element", baskets, kept | join(", "),
    sqlassoc.dialect("with_null", "case when " ~ sqlassoc.has_basket(basket_keys) ~ " then items end"), "item") }}) as unnested
{%- endmacro %}

{# A condition that a one-hot cell holds its item: it is true, or a count above 0.
   Other text fails a cast, whose message then carries the remedy. #}
{% macro is_present(column, type) -%}
{%- if sqlassoc.is_numeric(type) -%}
{{ column }} > 0 and {{ sqlassoc.dialect("double", column) }} <> {{ sqlassoc.dialect("double", "'NaN'") }}
{%- elif type.name | lower == "boolean" -%}
{{ column }}
{%- else -%}
{%- set text = "lower(trim(" ~ sqlassoc.plain_text(column) ~ "))" -%}
case when {{ text }} in ('true', 't', 'yes', 'y', 'x') then true when {{ text }} in ('false', 'f', 'no', 'n', '') then false
    else {{ sqlassoc.dialect("strict_double", "case when " ~ sqlassoc.dialect("matches", text, "^[-+]?[0-9]*[.]?[0-9]+(e[-+]?[0-9]+)?$") ~ " then '' else "
        ~ sqlassoc.literal("one-hot cells must be true, false or a number; mend this one, or name the columns with item: ")
        ~ " end || " ~ text) }} > 0 end
{%- endif -%}
{%- endmacro %}

{% macro is_numeric(type) -%}
{{ "yes" if modules.re.fullmatch("(?!point)\\w*int(eger)?|numeric|decimal.*|double.*|real|float", type.name | lower) }}
{%- endmacro %}

{# A value as text, alike on every engine: one writes a whole double as 1 and another as 1.0. #}
{% macro as_text(column, type) -%}
{%- set text = sqlassoc.plain_text(column) if type.is_text else sqlassoc.as_string(column) -%}
{{ "regexp_replace(" ~ text ~ ", '[.]0+$', '')" if sqlassoc.is_numeric(type) else text }}
{%- endmacro %}

{# The range that a number lies in. The outer ones are open, so that they fit other data too. #}
{% macro as_range(column, cuts) -%}
{%- set number = sqlassoc.dialect("double", column) -%}
case when {{ number }} = {{ sqlassoc.dialect("double", "'NaN'") }} then null
{%- for cut in cuts %}
    when {{ number }} < {{ cut }} then '{{ "%.12g to " | format(loop.previtem) if not loop.first }}under {{ "%.12g" | format(cut) }}'
{%- endfor %}
    when {{ number }} >= {{ cuts[-1] }} then '{{ "%.12g" | format(cuts[-1]) }} and over' end
{%- endmacro %}

{# Yields the values that cut a column into n parts of about equal counts, if it has more than n: (cut). #}
{% macro equal_count_cuts(rows, n) -%}
select min(number) as cut
from (
    select number, {{ n }} * (sum(n_rows) over (order by number asc) - n_rows) / sum(n_rows) over () as share, count(*) over () as n_values
    from (
        select number, {{ sqlassoc.dialect("double", "count(*)") }} as n_rows
        from (select {{ sqlassoc.dialect("double", "item") }} as number from ({{ rows }}) as source_rows) as numbers
        where abs(number) < 1e300
        group by number
    ) as counted
) as shares
where n_values > {{ n }} and share >= 1
group by floor(share)
order by 1 asc
{%- endmacro %}
