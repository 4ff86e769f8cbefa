{# Macros that make a model's select from a run that another model mined. The steps that Python
   stores in work tables become common table expressions. #}

{# Yields one relation of the evaluation: rules, changes, adjusted, measures and so on. #}
{% macro evaluate(rules, baskets, relation="rules") %}
    {% set run = {} %}
    {% if not sqlassoc.begin_query(run, "evaluate", rules, baskets, kwargs) %}
        {{ return("select 1 as not_built_yet") }}
    {% endif %}
    {% do sqlassoc.evaluate_rules(run) %}
    {% do run.update(inline_tables={}) %}
    {% for suffix, query in run.stored.items() %}
        {% do run.inline_tables.update({suffix: sqlassoc.materialize(run, "gather", query)}) %}
    {% endfor %}
    {% set declared = [] %}
    {% do sqlassoc.rules_relations(caller=declared.append) %}
    {% for result in declared if result.suffix == relation and "on_request" not in result and run.options.get(result.get("needs"), "needs" not in result) %}
        {{ return(sqlassoc.model_query(run, run.stored[relation] if result.kind == "table"
            else sqlassoc[result.rows](run, *result.get("arguments", [])))) }}
    {% endfor %}
    {% do sqlassoc.fail("option", "This evaluation has no relation " ~ sqlassoc.shown(relation) ~ ".") %}
{% endmacro %}

{% macro recommend(rules, baskets) %}
    {% set run = {} %}
    {% if not sqlassoc.begin_query(run, "recommend", rules, baskets, kwargs) %}
        {{ return("select 1 as not_built_yet") }}
    {% endif %}
    {{ return(sqlassoc.model_query(run, sqlassoc.recommendations(run))) }}
{% endmacro %}

{% macro hit_rate(rules, baskets) %}
    {% set run = {} %}
    {% if not sqlassoc.begin_query(run, "hit_rate", rules, baskets, kwargs) %}
        {{ return("select 1 as not_built_yet") }}
    {% endif %}
    {{ return(sqlassoc.model_query(run, sqlassoc.hit_rate_query(run))) }}
{% endmacro %}

{# Returns whether the query can be written. It needs the run, which a mere compile may not find yet. #}
{% macro begin_query(run, caller_name, rules, baskets, given) %}
    {% if not execute %}{{ return(false) }}{% endif %}
    {% set rules = sqlassoc.mined_relation(rules, caller_name) %}
    {% if baskets is not string %}{% do sqlassoc.check_is_stored(baskets, caller_name) %}{% endif %}
    {% if flags.WHICH not in ["run", "build"] and not load_relation(rules) %}{{ return(false) }}{% endif %}
    {% set kind = "evaluation" if caller_name == "evaluate" else "recommendation" %}
    {% do sqlassoc.check_options(run, given, kind ~ "_options") %}
    {% do sqlassoc.open_model_catalogue(run, rules.database, rules.schema) %}
    {% do sqlassoc.use_query(run, "select * from " ~ baskets) %}
    {% do sqlassoc.open_base(run, rules.identifier) %}
    {% do sqlassoc["check_" ~ kind](run) %}
    {% do run.update(inline=[], is_compiling=flags.WHICH not in ["run", "build"]) %}
    {{ return(true) }}
{% endmacro %}

{# The select is written for the run's options, item type and longest itemset. A view outlives them,
   so once they have changed it fails, rather than count only some of the rules. #}
{% macro model_query(run, query) %}
    {% set select = sqlassoc.with_steps(run, query) %}
    {% if config.get("materialized") in ["table", "incremental"] %}{{ return(select) }}{% endif %}
    {{ return(select ~ "\nwhere (" ~ sqlassoc.one_if_unchanged(run, run.base.record) ~ ") = 1") }}
{% endmacro %}

{# Yields 1, or fails a cast whose message carries the remedy. #}
{% macro one_if_unchanged(run, record) -%}
{%- set remedy = " has changed since this view was built. Build it again, or materialize it as a table." -%}
{%- set verdict -%}
case when options = {{ sqlassoc.literal(record.options) }} and item_type = {{ sqlassoc.literal(record.item_type) }}
        and length(itemsets_by_length) - length(replace(itemsets_by_length, ',', ''))
            <= {{ record.itemsets_by_length.count(",") }}
    then '1' else 'The run ' || name || {{ sqlassoc.literal(remedy) }} end
{%- endset -%}
select {{ sqlassoc.dialect("strict_double", verdict) }}
from {{ sqlassoc.relation(run, "sqlassoc_runs") }}
where name = {{ sqlassoc.literal(record.name) }}
{%- endmacro %}
