{# Turns the catalogue's formulas into SQL. Their terms are doubles: the cells f11, f10, f01 and f00,
   the row sums r1 and r0, the column sums c1 and c0, the total n, and d = f11 * f00 - f10 * f01. #}

{# Yields d as a double. It is taken in integers, as it cancels badly in doubles.
   Below 6 billion baskets a bigint holds the products, and is much faster. #}
{% macro determinant(f11, f10, f01, f00) -%}
case when {{ f11 }} + {{ f10 }} + {{ f01 }} + {{ f00 }} < 6000000000
    then {{ sqlassoc.dialect("double", f11 ~ " * " ~ f00 ~ " - " ~ f10 ~ " * " ~ f01) }}
    else {{ sqlassoc.dialect("double", sqlassoc.dialect("wide_integer", f11) ~ " * " ~ f00
        ~ " - " ~ sqlassoc.dialect("wide_integer", f10) ~ " * " ~ f01) }} end
{%- endmacro %}

{# Yields a select list of the named measures, over bigint columns f11, f10, f01 and f00. #}
{% macro measure_columns(names) -%}
{%- set terms = {"d": sqlassoc.determinant("f11", "f10", "f01", "f00")} -%}
{%- for term, sum in {"f11": "f11", "f10": "f10", "f01": "f01", "f00": "f00", "r1": "f11 + f10", "r0": "f01 + f00",
    "c1": "f11 + f01", "c0": "f10 + f00", "n": "f11 + f10 + f01 + f00"}.items() -%}
    {%- do terms.update({term: sqlassoc.dialect("double", sum)}) -%}
{%- endfor -%}
{%- set declared = [] -%}
{%- do sqlassoc.measures(caller=declared.append) -%}
{%- for name in names -%}
    {%- set m = declared | selectattr("name", "eq", name) | first -%}
    {%- set formula = m.value ~ (" / nullif(" ~ m.over ~ ", 0)" if "over" in m else "") -%}
    {{ formula if m.get("is_count") else modules.re.sub("\\b(" ~ terms | join("|") ~ ")\\b", "{\\1}", formula).format(**terms) }} as {{ name }}
    {{- ",\n    " if not loop.last -}}
{%- endfor -%}
{%- endmacro %}
