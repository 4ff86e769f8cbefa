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

{% macro check_one_table(name, formula) -%}
{%- if "shorter_confidence" in formula -%}
    {%- do sqlassoc.fail("option", name ~ " compares a rule with shorter ones, so four counts do not give it."
        ~ " Read it from the run's measures view.") -%}
{%- endif -%}
{%- endmacro %}

{% macro formula(m) -%}
{%- if "sql" in m -%}{{ sqlassoc[m.sql](*([m.side * 1.959963984540054] if "side" in m else [])) }}
{%- elif "over" not in m -%}{{ m.value }}
{%- elif "inf" in m.range -%}{{ sqlassoc.divide(m.value, m.over) }}
{%- else -%}({{ m.value }}) / nullif({{ m.over }}, 0)
{%- endif -%}
{%- endmacro %}

{# Yields `columns` of a relation with bigint cells, then a column for each of `formulas`.
   A column may be a pair of its name and a new one. `passed` are further columns that the formulas read. #}
{% macro scored(tables, columns, formulas, passed=[]) -%}
{%- set layers, outer = [], dict(formulas) -%}
{%- if sqlassoc.needs_derived_terms(formulas.values() | join(" ")) %}{% do sqlassoc.derived_terms(layers) %}{% endif -%}
{%- if sqlassoc.dialect("fence") -%}
    {#- A fence would keep the reader's conditions from the tables, so it goes in a subquery for one row. -#}
    {%- for name, sql in formulas.items() if sqlassoc.needs_derived_terms(sql) -%}
        {%- do outer.update({name: sqlassoc.for_one_table(sql, ["whole_f11", "whole_f10", "whole_f01", "whole_f00"], layers)}) -%}
    {%- endfor -%}
    {%- do layers.clear() -%}
{%- endif -%}
{{ sqlassoc.layered(tables, columns, outer, passed, layers) }}
{%- endmacro %}

{# Yields a formula as a subquery over four bigint expressions. Its own cells are renamed, as the
   expressions may read columns called f11 too. #}
{% macro for_one_table(sql, cells, layers) -%}
({{ modules.re.sub("\\bf([01][01])\\b", "cell\\1", sqlassoc.layered(
    "(select * from (values (CELLS)) as counts (f11, f10, f01, f00))", [], {"value": sql}, [], layers, sqlassoc.dialect("fence"),
)).replace("CELLS", cells | join(", ")) }})
{%- endmacro %}

{# One subquery for each layer of terms, with only the terms that the formulas need. #}
{% macro layered(tables, columns, formulas, passed, layers, fence="") -%}
{%- set basic = {"whole_f11": "cells.f11", "whole_f10": "cells.f10", "whole_f01": "cells.f01", "whole_f00": "cells.f00"} -%}
{%- do sqlassoc.basic_terms(basic, *basic.values() | list) -%}
{%- set selected, inner, lists = [], [], [] -%}
{%- for column in columns -%}
    {%- do selected.append(column[0] ~ " as " ~ sqlassoc.identifier(column[1]) if column is not string
        else "whole_" ~ column ~ " as " ~ column if column in basic else column) -%}
    {%- do inner.append(column if column is string else column[0]) -%}
{%- endfor -%}
{%- for name, sql in formulas.items() %}{% do selected.append(sql ~ " as " ~ sqlassoc.identifier(name)) %}{% endfor -%}
{%- set needed = modules.re.findall("\\w+", selected | join(" ")) -%}
{%- for layer in layers[::-1] + [basic] -%}
    {%- set terms = (inner + passed) | reject("in", basic) | list if loop.last else ["*"] -%}
    {%- for term, sql in layer.items() if term in needed -%}
        {%- do terms.append(sql ~ " as " ~ term) -%}
        {%- do needed.extend(modules.re.findall("\\w+", sql)) -%}
    {%- endfor -%}
    {%- if terms != ["*"] %}{% do lists.append(terms or ["1 as one"]) %}{% endif -%}
{%- endfor -%}
select {{ selected | join(",\n    ") }}
{%- for terms in lists %}
from (select {{ terms | join(",\n    ") }}
{%- endfor %}
from {{ tables }} as cells
{%- for terms in lists %} {{ fence }}) as terms_{{ loop.index }}{% endfor %}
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
{%- do sqlassoc.check_one_table(name, formulas[name]) -%}
{%- for cell in [f11, f10, f01, f00] %}{% do cells.append("cast(" ~ cell ~ " as bigint)") %}{% endfor -%}
{%- do sqlassoc.basic_terms(terms, *cells) -%}
case when {{ cells | join(" + ") }} is not null then
{%- if not sqlassoc.needs_derived_terms(formulas[name]) %}
{{ modules.re.sub("\\b(" ~ terms | join("|") ~ ")\\b", "{\\1}", formulas[name]).format(**terms) }}
{%- else %}
{%- set layers = [] %}
{%- do sqlassoc.derived_terms(layers) %}
{{ sqlassoc.for_one_table(formulas[name], cells, layers) }}
{%- endif %} end
{%- endmacro %}
