{# Turns the catalogue's entries into formulas. #}

{# Returns a formula: its `sql` over the basic terms of terms.sql, and the further terms that it `reads`. #}
{% macro formula(sql, reads=[]) %}
    {% do return({"sql": sql, "reads": reads}) %}
{% endmacro %}

{# x/0 is ±Infinity and 0/0 is NULL, on every engine. #}
{% macro divide(value, over) -%}
case when {{ over }} <> 0 then ({{ value }}) / ({{ over }})
    else nullif(sign({{ value }}), 0) * {{ sqlassoc.double_literal("Infinity") }} end
{%- endmacro %}

{% macro formula_of_entry(measure) %}
    {% set normal_quantile = 1.959963984540054 %} {# of 97.5%, for bounds that hold at 95% #}
    {% if "side" in measure %}
        {% set sql = sqlassoc[measure.sql](measure.side * normal_quantile) %}
    {% elif "sql" in measure %}
        {% set sql = sqlassoc[measure.sql]() %}
    {% elif "over" not in measure %}
        {% set sql = measure.value %}
    {% elif "inf" in measure.range %}
        {% set sql = sqlassoc.divide(measure.value, measure.over) %}
    {% else %}
        {% set sql = "(" ~ measure.value ~ ") / nullif(" ~ measure.over ~ ", 0)" %}
    {% endif %}
    {% do return(sqlassoc.formula(sql, measure.get("reads", []))) %}
{% endmacro %}

{# Returns the catalogue's entry for a name, or fails. #}
{% macro measure_named(name) %}
    {% set measures = sqlassoc.measures() %}
    {% for measure in measures if measure.name == name %}
        {% do return(measure) %}
    {% endfor %}
    {% set unknown = "There is no measure " ~ sqlassoc.shown(name) ~ "." %}
    {% for measure in measures if name | lower in measure.get("aliases", []) | map("lower") %}
        {% do sqlassoc.fail("option", unknown ~ " It is called " ~ sqlassoc.shown(measure.name) ~ " here.") %}
    {% endfor %}
    {% set near = sqlassoc.did_you_mean(name, measures | map(attribute="name")) %}
    {% do sqlassoc.fail("option", unknown ~ (near or " The relation sqlassoc_measures lists them.")) %}
{% endmacro %}

{# Returns the formulas of some measures, by name. #}
{% macro formulas_of(names) %}
    {% set formulas = {} %}
    {% for name in names %}
        {% do formulas.update({name: sqlassoc.formula_of_entry(sqlassoc.measure_named(name))}) %}
    {% endfor %}
    {% do return(formulas) %}
{% endmacro %}

{# Returns the formulas of the measures view, by name: every measure, two flags, and then the user's own. #}
{% macro all_formulas(own) %}
    {% set formulas = {} %}
    {% for measure in sqlassoc.measures() %}
        {% do formulas.update({measure.name: sqlassoc.formula_of_entry(measure)}) %}
    {% endfor %}
    {% do formulas.update(sqlassoc.redundancy_flags()) %}
    {% for name, sql in (own or {}).items() %}
        {% do formulas.update({name: sqlassoc.own_formula(sql)}) %}
    {% endfor %}
    {% do return(formulas) %}
{% endmacro %}

{% macro redundancy_flags() %}
    {% do return({
        "is_redundant": sqlassoc.formula("shorter_confidence >= f11 / nullif(r1, 0)", ["shorter_confidence"]),
        "has_equivalent": sqlassoc.formula("not is_generator", ["is_generator"]),
    }) %}
{% endmacro %}

{# The user's SQL stands on lines of its own, in case it ends in a comment. #}
{% macro own_formula(sql) %}
    {% do return(sqlassoc.formula(sqlassoc.dialect("double", "(\n" ~ sql ~ "\n)"))) %}
{% endmacro %}

{% macro is_of_one_table(measure) %}
    {% do return("shorter_confidence" not in measure.get("reads", [])) %}
{% endmacro %}

{# Returns the formula of a measure that four counts give, or fails. It may be one of the user's `own`. #}
{% macro formula_of_one_table(name, own=none) %}
    {% if name in (own or {}) %}{% do return(sqlassoc.own_formula(own[name])) %}{% endif %}
    {% set measure = sqlassoc.measure_named(name) %}
    {% if not sqlassoc.is_of_one_table(measure) %}
        {% do sqlassoc.fail("option", name ~ " compares a rule with shorter ones, so four counts do not give it."
            ~ " Read it from the run's measures view.") %}
    {% endif %}
    {% do return(sqlassoc.formula_of_entry(measure)) %}
{% endmacro %}

{# The direction of an ordering by a measure. #}
{% macro strongest_first(name) -%}
{%- set inverted = sqlassoc.measures() | selectattr("lower_is_stronger", "defined") | map(attribute="name") -%}
{{ "asc" if name in inverted else "desc" }} nulls last
{%- endmacro %}
