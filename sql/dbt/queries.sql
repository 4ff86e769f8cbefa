{# Macros that make a model's select from a run that another model mined. The steps that Python
   stores in work tables become common table expressions. #}

{# Returns one relation of the evaluation: rules, changes, adjusted, measures and so on. #}
{% macro evaluate(rules, baskets, relation="rules") %}
    {% set job = sqlassoc.query_job("evaluate", rules, baskets, kwargs) %}
    {% if not job %}{% do return(sqlassoc.placeholder_query()) %}{% endif %}
    {% set queries, tables = sqlassoc.evaluated_tables(job, sqlassoc.read_other_baskets(job)), {} %}
    {% for suffix, query in queries.items() %}
        {% do tables.update({suffix: sqlassoc.work_table(job.db, suffix, query)}) %}
    {% endfor %}
    {% for entry in sqlassoc.possible_relations("rules", job.options) if entry.suffix == relation
        and not entry.on_request and entry.get("reads", [relation])[0] in tables %}
        {% set run = sqlassoc.new_run(job.options, job.item, dict(tables, indexed_itemsets=none)) %}
        {% set query = queries[relation] if entry.kind == "table" else sqlassoc.view_rows(run, entry) %}
        {% do return(sqlassoc.model_query(job, query)) %}
    {% endfor %}
    {% do sqlassoc.fail("option", "This evaluation has no relation " ~ sqlassoc.shown(relation) ~ ".") %}
{% endmacro %}

{% macro recommend(rules, baskets) %}
    {% set job = sqlassoc.query_job("recommend", rules, baskets, kwargs) %}
    {% if not job %}{% do return(sqlassoc.placeholder_query()) %}{% endif %}
    {% do return(sqlassoc.model_query(job, sqlassoc.recommendations(job, sqlassoc.read_other_baskets(job)))) %}
{% endmacro %}

{% macro hit_rate(rules, baskets) %}
    {% set job = sqlassoc.query_job("hit_rate", rules, baskets, kwargs) %}
    {% if not job %}{% do return(sqlassoc.placeholder_query()) %}{% endif %}
    {% do return(sqlassoc.model_query(job, sqlassoc.hit_rate_query(job, sqlassoc.read_other_baskets(job)))) %}
{% endmacro %}

{% macro placeholder_query() %}select 1 as not_built_yet{% endmacro %}

{# Returns a job that is written as one query, or none if the run is not there yet, as in a mere compile. #}
{% macro query_job(caller_name, rules, baskets, given) %}
    {% set rules = sqlassoc.built_run(rules, caller_name) %}
    {% if execute and baskets is not string %}{% do sqlassoc.check_is_stored(baskets, caller_name) %}{% endif %}
    {% if not rules %}{% do return(none) %}{% endif %}

    {% set declarations, check, use = {
        "evaluate": ("evaluation_options", "check_evaluation", "evaluate"),
        "recommend": ("recommendation_options", "check_recommendation", "recommend"),
        "hit_rate": ("recommendation_options", "check_recommendation", "recommend"),
        "baskets": ("selection_options", "check_baskets", "evaluate"),
        "customers": ("selection_options", "check_customers", "evaluate"),
    }[caller_name] %}
    {% set given = sqlassoc.checked_options(given, sqlassoc[declarations]()) %}
    {% set db = dict(sqlassoc.new_db(), reads_only=true, may_count=sqlassoc.is_building(), steps=[]) %}
    {% set db = sqlassoc.open_model_schema(db, rules.database, rules.schema) %}
    {% if db.may_count %}{% do sqlassoc.dialect("tune_model", db) %}{% endif %}
    {% set base = sqlassoc.load_run(db, rules.identifier) %}
    {% set options = sqlassoc.applied_options(use, base.options, given) %}
    {% do return(sqlassoc[check](db, options, sqlassoc.query_source(sqlassoc.all_of(baskets)), base, given)) %}
{% endmacro %}

{# The select is written for the run's options, item type and longest itemset. A view outlives them,
   so once they have changed it fails, rather than count only some of the rules. #}
{% macro model_query(job, query) %}
    {% set select = sqlassoc.with_steps(job.db, query) %}
    {% if config.get("materialized") in ["table", "incremental"] %}{{ return(select) }}{% endif %}
    {{ return(select ~ "\nwhere (" ~ sqlassoc.one_if_unchanged(job.db, job.base.record) ~ ") = 1") }}
{% endmacro %}

{# Yields 1, or fails a cast whose message carries the remedy. #}
{% macro one_if_unchanged(db, record) -%}
{%- set remedy = " has changed since this view was built. Build it again, or materialize it as a table." -%}
{%- set verdict -%}
case when options = {{ sqlassoc.literal(record.options) }} and item_type = {{ sqlassoc.literal(record.item_type) }}
        and length(itemsets_by_length) - length(replace(itemsets_by_length, ',', ''))
            <= {{ record.itemsets_by_length.count(",") }}
    then '1' else 'The run ' || name || {{ sqlassoc.literal(remedy) }} end
{%- endset -%}
select {{ sqlassoc.dialect("strict_double", verdict) }}
from {{ sqlassoc.relation(db, "sqlassoc_runs") }}
where name = {{ sqlassoc.literal(record.name) }}
{%- endmacro %}
