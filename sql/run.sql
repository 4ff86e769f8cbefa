{# Mining, phase by phase. sqlassoc/mining.py and dbt/materialization.sql each call the phases in this order:

       job = check_mining(db, options, source)       only reads
       job = claim_name(job)                         from here on, all is one transaction
       baskets = read_baskets(job)
       thresholds = first_thresholds(job, baskets)
       while there are thresholds:
           search = count_first_level(job, baskets, thresholds)     in count/level.sql
           search = count_next_level(job, search)                   while search.lists is not none
           results = derive_rules(job, search)
           thresholds = results.retry                               none, unless the search must be repeated
       store_rules(job, results)

   base/records.sql describes job, baskets, thresholds, search and results. Options beyond plain Apriori are
   features, which join in at the calls of `with_features`: see features/catalogue.sql.

   Macros reach the database through four functions that Python and dbt each supply:
   run_statement, fetch_rows, fetch_columns and fail. #}

{# Makes every check that needs no write. Returns the job. #}
{% macro check_mining(db, options, source) %}
    {% set job = sqlassoc.begin_job(db, "rules", options, source) %}
    {% set job = sqlassoc.with_input(dict(job, features=sqlassoc.features_of(options))) %}
    {% do return(sqlassoc.with_features("check", job, job)) %}
{% endmacro %}

{# Waits for other work under the job's name, and fails at once if the results could not be stored there.
   Then it readies the input. #}
{% macro claim_name(job) %}
    {% set job = sqlassoc.with_packed_input(sqlassoc.begin_reading(sqlassoc.with_plan(job))) %}
    {% do return(sqlassoc.with_features("begin", job, job)) %}
{% endmacro %}

{# Takes a snapshot of the source, and counts its baskets. #}
{% macro read_baskets(job) %}
    {% set baskets = sqlassoc.with_totals(job.db, sqlassoc.read_rows(job)) %}
    {% set baskets = sqlassoc.with_features("read", job, baskets) %}
    {% do return(sqlassoc.with_counted_rows(job, baskets)) %}
{% endmacro %}

{# Splits each frequent itemset into rules. Returns the results. #}
{% macro derive_rules(job, search) %}
    {% set search = sqlassoc.with_features("counted", job, search) %}
    {% set itemsets = sqlassoc.spelt_levels(job, search) %}
    {% set rules = sqlassoc.split_into_rules(job, search, itemsets) %}
    {% set results = sqlassoc.mined_results(job, search, itemsets, rules) %}
    {% do return(sqlassoc.with_features("rules", job, results, search, itemsets)) %}
{% endmacro %}

{# Replaces the run's tables, and registers the views that give lift, phi and the other measures. #}
{% macro store_rules(job, results) %}
    {% set results = sqlassoc.with_features("store", job, results, results.search) %}
    {% do return(sqlassoc.publish(job, sqlassoc.with_notes(job, results.search, results))) %}
{% endmacro %}
