{# Macros that make a model's select from a run that another model mined. The steps that Python
   stores in work tables become common table expressions. #}

{# Yields one relation of the evaluation: rules, changes, adjusted, measures and so on. #}
{% macro evaluate(rules, baskets, relation="rules") %}
    {% set run = {} %}
    {% if not sqlassoc.begin_query(run, rules, baskets, kwargs, "evaluation_options", "check_evaluation") %}{{ return("select 1 as not_built_yet") }}{% endif %}
    {% do sqlassoc.evaluate_rules(run) %}
    {% do run.update(inline_tables={}) %}
    {% for suffix, query in run.stored.items() %}
        {% do run.inline_tables.update({suffix: sqlassoc.materialize(run, "gather", query)}) %}
    {% endfor %}
    {% set declared = [] %}
    {% do sqlassoc.rules_relations(caller=declared.append) %}
    {% for result in declared if result.suffix == relation and "on_request" not in result and run.options.get(result.get("needs"), "needs" not in result) %}
        {{ return(sqlassoc.with_steps(run, run.stored[relation] if result.kind == "table"
            else sqlassoc[result.rows](run, *result.get("arguments", [])))) }}
    {% endfor %}
    {% do sqlassoc.fail("option", "This evaluation has no relation " ~ sqlassoc.shown(relation) ~ ".") %}
{% endmacro %}

{% macro recommend(rules, baskets) %}
    {% set run = {} %}
    {% if not sqlassoc.begin_query(run, rules, baskets, kwargs, "recommendation_options", "check_recommendation") %}{{ return("select 1 as not_built_yet") }}{% endif %}
    {{ return(sqlassoc.with_steps(run, sqlassoc.recommendations(run))) }}
{% endmacro %}

{% macro hit_rate(rules, baskets) %}
    {% set run = {} %}
    {% if not sqlassoc.begin_query(run, rules, baskets, kwargs, "recommendation_options", "check_recommendation") %}{{ return("select 1 as not_built_yet") }}{% endif %}
    {{ return(sqlassoc.with_steps(run, sqlassoc.hit_rate_query(run))) }}
{% endmacro %}

{# Returns whether the query can be written. It needs the run, which a mere compile may not find yet. #}
{% macro begin_query(run, rules, baskets, given, declarations, check) %}
    {% if not execute or (flags.WHICH not in ["run", "build"] and not load_relation(rules)) %}{{ return(false) }}{% endif %}
    {% do sqlassoc.check_options(run, given, declarations) %}
    {% do sqlassoc.open_model_catalogue(run, rules.database, rules.schema) %}
    {% do sqlassoc.use_query(run, "select * from " ~ baskets) %}
    {% do sqlassoc.open_base(run, rules.identifier) %}
    {% do sqlassoc[check](run) %}
    {% do run.update(inline=[]) %}
    {{ return(true) }}
{% endmacro %}
