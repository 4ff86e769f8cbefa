{# Applying formulas to 2x2 tables. #}

{# Yields `columns` and the named measures of a relation with the bigint cells f11, f10, f01 and f00. #}
{% macro with_measures(tables, columns, names) -%}
{{ sqlassoc.scored(tables, columns, sqlassoc.formulas_of(names)) }}
{%- endmacro %}

{# Returns a query of `columns` of such a relation, then a column for each of `formulas`. Plain text will do for a
   formula of basic terms alone. A column may be a pair of its name and a new one. `passed` are further columns that
   the formulas read. #}
{% macro scored(tables, columns, formulas, passed=[]) %}
    {% set selected, needed = {}, [] %}
    {% set layers = sqlassoc.derived_terms() if formulas.values() | selectattr("reads", "defined")
        | selectattr("reads") | list else [] %}
    {% for name, given in formulas.items() %}
        {% set formula = sqlassoc.formula(given) if given is string else given %}
        {% if sqlassoc.dialect("fence") and sqlassoc.layers_for(formula.reads, layers) %}
            {# A fence would keep the reader's conditions from the tables, so it goes in a subquery for one row. #}
            {% set cells = ["whole_f11", "whole_f10", "whole_f01", "whole_f00"] %}
            {% do selected.update({name: sqlassoc.for_one_table(formula, cells, layers)}) %}
        {% else %}
            {% do selected.update({name: formula.sql}) %}
            {% do needed.extend(formula.reads) %}
        {% endif %}
    {% endfor %}
    {% do return(sqlassoc.layered(tables, columns, selected, passed, sqlassoc.layers_for(needed, layers))) %}
{% endmacro %}

{# Returns the layers of derived terms that some terms need, the outermost first, each as SQL by name. #}
{% macro layers_for(terms, layers) %}
    {% set needed, kept = terms | list, [] %}
    {% for layer in (layers | reverse if needed else []) %}
        {% set used = {} %}
        {% for name, term in layer.items() if name in needed %}
            {% do used.update({name: term.sql}) %}
            {% do needed.extend(term.reads) %}
        {% endfor %}
        {% if used %}{% do kept.append(used) %}{% endif %}
    {% endfor %}
    {% do return(kept) %}
{% endmacro %}

{# Yields `columns` and `selected`, over a subquery for each layer of terms and one for the basic terms.
   As terms the cells are doubles, so their integers go by the names whole_f11 and so on. #}
{% macro layered(tables, columns, selected, passed, layers, fence="") -%}
{%- set basic = sqlassoc.basic_terms("cells.f11", "cells.f10", "cells.f01", "cells.f00") -%}
{%- set outer, inner = [], [] -%}
{%- for column in columns -%}
    {%- if column is not string -%}
        {%- do outer.append(column[0] ~ " as " ~ sqlassoc.identifier(column[1])) -%}
        {%- do inner.append(column[0]) -%}
    {%- elif column in basic -%}
        {%- do outer.append("whole_" ~ column ~ " as " ~ column) -%}
    {%- else -%}
        {%- do outer.append(column) -%}
        {%- do inner.append(column) -%}
    {%- endif -%}
{%- endfor -%}
{%- for name, sql in selected.items() %}{% do outer.append(sql ~ " as " ~ sqlassoc.identifier(name)) %}{% endfor -%}
select {{ outer | join(",\n    ") }}
{%- for layer in layers %}
from (select *{% for name, sql in layer.items() %},
    {{ sql }} as {{ name }}{% endfor %}
{%- endfor %}
from (select {% for column in inner + passed %}{{ column }}, {% endfor %}
    cells.f11 as whole_f11, cells.f10 as whole_f10, cells.f01 as whole_f01, cells.f00 as whole_f00
    {%- for name, sql in basic.items() %},
    {{ sql }} as {{ name }}{% endfor %}
from {{ tables }} as cells
{%- for number in range(1, layers | length + 2) %} {{ fence }}) as terms_{{ number }}{% endfor %}
{%- endmacro %}

{# Returns a formula as a subquery over four bigint expressions. Its own cells are renamed, as the
   expressions may read columns called f11 too. #}
{% macro for_one_table(formula, cells, layers) %}
    {% set table = "(select * from (values (CELLS)) as counts (f11, f10, f01, f00))" %}
    {% set needed = sqlassoc.layers_for(formula.reads, layers) %}
    {% set query = sqlassoc.layered(table, [], {"value": formula.sql}, [], needed, sqlassoc.dialect("fence")) %}
    {% set renamed = modules.re.sub("\\bf([01][01])\\b", "cell\\1", query) %}
    {% do return("(" ~ renamed.replace("CELLS", cells | join(", ")) ~ ")") %}
{% endmacro %}

{# Returns one measure as an expression over any four counts. #}
{% macro measure(name, f11, f10, f01, f00) %}
    {% set formula, cells = sqlassoc.formula_of_one_table(name), [] %}
    {% for cell in [f11, f10, f01, f00] %}
        {% do cells.append("cast(" ~ cell ~ " as bigint)") %}
    {% endfor %}
    {% if formula.reads %}
        {% set value = sqlassoc.for_one_table(formula, cells, sqlassoc.derived_terms()) %}
    {% else %}
        {% set terms = sqlassoc.basic_terms(*cells) %}
        {% set value = modules.re.sub("\\b(" ~ terms | join("|") ~ ")\\b", "{\\1}", formula.sql).format(**terms) %}
    {% endif %}
    {% do return("case when " ~ cells | join(" + ") ~ " is not null then\n" ~ value ~ " end") %}
{% endmacro %}
