{# Hands the caller each property that a measure may have, after Tan, Kumar and Srivastava (2002).
   The last three are Piatetsky-Shapiro's. #}
{% macro properties() -%}
{{ caller({"name": "is_symmetric", "help": "A → B scores the same as B → A."}) }}
{{ caller({"name": "inversion_invariant", "help": "Swapping presence and absence of both sides changes nothing."}) }}
{{ caller({"name": "null_invariant", "help": "Baskets that hold neither side change nothing."}) }}
{{ caller({"name": "scaling_invariant", "help": "Multiplying a row or a column of the table changes nothing."}) }}
{{ caller({"name": "fixed_at_independence", "help": "All independent rules get one value, such as 0 or 1."}) }}
{{ caller({"name": "rises_with_support", "help": "It rises with f11 while the margins stay."}) }}
{{ caller({"name": "falls_with_margins", "help": "It falls as either side grows commoner while f11 and n stay."}) }}
{%- endmacro %}

{# Hands the caller one row of sqlassoc_measures for each measure. #}
{% macro described_measures() -%}
{%- set declared, properties = [], [] -%}
{%- do sqlassoc.measures(caller=declared.append) -%}
{%- do sqlassoc.properties(caller=properties.append) -%}
{%- for m in declared -%}
    {%- set parts = [] -%}
    {%- for part in ([m.value, m.over] if "over" in m else []) -%}
        {%- do parts.append(part if modules.re.fullmatch("\\w+(\\([^()]*\\))?", part) else "(" ~ part ~ ")") -%}
    {%- endfor -%}
    {%- set row = {
        "name": m.name, "formula": parts | join(" / ") or m.value, "range": m.range,
        "at_independence": m.at_independence, "lower_is_stronger": "lower_is_stronger" in m,
        "aliases": m.get("aliases", []) | join(", ") or none, "citation": m.get("citation"),
    } -%}
    {%- for property in properties -%}
        {%- do row.update({property.name: none if "shorter_confidence" in row.formula else property.name in m.get("has", [])}) -%}
    {%- endfor -%}
    {{- caller(row) -}}
{%- endfor -%}
{%- endmacro %}

{# Yields the rows of sqlassoc_measures. A revision of the catalogue stores them anew when they change. #}
{% macro measure_rows() -%}
{%- set rows = [] -%}
{%- do sqlassoc.described_measures(caller=rows.append) -%}
select * from (values
{%- for row in rows %}
    ({% for value in row.values() %}{{ sqlassoc.own_literal(value) }}{{ ", " if not loop.last }}{% endfor %})
    {{- "," if not loop.last }}
{%- endfor %}
) as measures ({% for column in rows[0] %}{{ sqlassoc.identifier(column) }}{{ ", " if not loop.last }}{% endfor %})
{%- endmacro %}
