{# Turns the catalogue's entries into SQL. #}

{# x/0 is ±Infinity and 0/0 is NULL, on every engine. #}
{% macro divide(value, over) -%}
case when {{ over }} <> 0 then ({{ value }}) / ({{ over }}) else nullif(sign({{ value }}), 0) * cast('Infinity' as {{ sqlassoc.dialect("double_type") }}) end
{%- endmacro %}

{# Adds to `formulas` each named measure's SQL over the terms, or fails on an unknown name. #}
{% macro find_formulas(formulas, names) -%}
{%- set declared = [] -%}
{%- do sqlassoc.measures(caller=declared.append) -%}
{%- for name in names -%}
    {%- set m = declared | selectattr("name", "eq", name) | first | default(none) -%}
    {%- if m is none %}{% do sqlassoc.refuse_measure(name, declared) %}{% endif -%}
    {%- do formulas.update({name: sqlassoc.formula(m)}) -%}
{%- endfor -%}
{%- endmacro %}

{% macro refuse_measure(name, declared) -%}
{%- set meant = [] -%}
{%- for m in declared if name | lower in m.get("aliases", []) | map("lower") %}{% do meant.append(m.name) %}{% endfor -%}
{%- do sqlassoc.fail("option", "There is no measure " ~ sqlassoc.shown(name) ~ "."
    ~ (" It is called " ~ sqlassoc.shown(meant[0]) ~ " here." if meant
        else sqlassoc.did_you_mean(name, declared | map(attribute="name")) or " The relation sqlassoc_measures lists them.")) -%}
{%- endmacro %}

{% macro formula(m) -%}
{%- if "sql" in m -%}{{ sqlassoc[m.sql]() }}
{%- elif "over" not in m -%}{{ m.value }}
{%- elif "inf" in m.range -%}{{ sqlassoc.divide(m.value, m.over) }}
{%- else -%}({{ m.value }}) / nullif({{ m.over }}, 0)
{%- endif -%}
{%- endmacro %}

{# Yields `columns` of a relation with bigint cells, then a column for each of `formulas`.
   Terms that no formula needs are left out. `passed` are further columns that the formulas read. #}
{% macro scored(tables, columns, formulas, passed=[]) -%}
{%- set basic, layers, lists = {}, [], [] -%}
{%- set needed = modules.re.findall("\\w+", formulas.values() | join(" ")) -%}
{%- do sqlassoc.basic_terms(basic, "cells.f11", "cells.f10", "cells.f01", "cells.f00") -%}
{%- if sqlassoc.needs_derived_terms(formulas.values() | join(" ")) %}{% do sqlassoc.derived_terms(layers) %}{% endif -%}
{%- for layer in ([basic] + layers) | reverse -%}
    {%- set terms = [] -%}
    {%- for term, sql in layer.items() if term in needed -%}
        {%- do terms.append(sql ~ " as " ~ term) -%}
        {%- do needed.extend(modules.re.findall("\\w+", sql)) -%}
    {%- endfor -%}
    {%- if terms %}{% do lists.append(terms | join(",\n    ")) %}{% endif -%}
{%- endfor -%}
select
{%- for column in columns %} {{ "cell_" ~ column ~ " as " if column in basic }}{{ column }},{% endfor %}
{%- for name, sql in formulas.items() %}
    {{ sql }} as {{ sqlassoc.identifier(name) }}{{ "," if not loop.last }}
{%- endfor %}
{%- for list in lists[:-1] %}
from (select *, {{ list }}
{%- endfor %}
from (select
{%- for column in columns + passed %} cells.{{ column }}{{ " as cell_" ~ column if column in basic }},{% endfor %}
    {{ lists[-1] if lists else "1 as one" }}
from {{ tables }} as cells
{%- for list in lists or [1] %}) as terms_{{ loop.index }}{% endfor %}
{%- endmacro %}

{# Yields `columns` and the named measures of a relation with bigint cells. #}
{% macro with_measures(tables, columns, names) -%}
{%- set formulas = {} -%}
{%- do sqlassoc.find_formulas(formulas, names) -%}
{{ sqlassoc.scored(tables, columns, formulas) }}
{%- endmacro %}

{# Yields one measure as an expression over any four counts. #}
{% macro measure(name, f11, f10, f01, f00) -%}
{%- set formulas, cells, terms = {}, [], {} -%}
{%- do sqlassoc.find_formulas(formulas, [name]) -%}
{%- if "shorter_confidence" in formulas[name] -%}
    {%- do sqlassoc.fail("option", name ~ " compares a rule with shorter ones, so four counts do not give it."
        ~ " Read it from the run's measures view.") -%}
{%- endif -%}
{%- for cell in [f11, f10, f01, f00] %}{% do cells.append("cast(" ~ cell ~ " as bigint)") %}{% endfor -%}
{%- do sqlassoc.basic_terms(terms, *cells) -%}
case when {{ cells | join(" + ") }} is not null then
{%- if not sqlassoc.needs_derived_terms(formulas[name]) %}
{{ modules.re.sub("\\b(" ~ terms | join("|") ~ ")\\b", "{\\1}", formulas[name]).format(**terms) }}
{%- else %}
({{ sqlassoc.scored("(select * from (values (" ~ cells | join(", ") ~ ")) as counts (f11, f10, f01, f00))", [], formulas) }})
{%- endif %} end
{%- endmacro %}
