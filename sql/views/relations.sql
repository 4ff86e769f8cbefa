{# Hands the caller each relation of a run, tables first. It is named `<name>_<suffix>`, and `rows`
   names the macro that yields its rows. Views read only the tables, never each other.
   One that is `on_request` is made when run.requested has its suffix, and stays through later runs. #}
{% macro result_relations(run) -%}
{{ caller({
    "suffix": "itemset_data", "kind": "table", "rows": "stored_itemsets",
    "indexes": {"id": "unique", "items": "hash"},
}) }}
{{ caller({
    "suffix": "rule_data", "kind": "table", "rows": "stored_rules", "indexes": {"antecedent_id": "btree"},
}) }}
{{ caller({"suffix": "itemsets", "kind": "view", "rows": "itemsets_view"}) }}
{{ caller({"suffix": "contingency", "kind": "view", "rows": "contingency_view"}) }}
{{ caller({"suffix": "rules", "kind": "view", "rows": "rules_view"}) }}
{{ caller({"suffix": "", "kind": "view", "rows": "rules_view", "on_request": true}) }} {#- a dbt model #}
{{ caller({"suffix": "lift", "kind": "view", "rows": "one_measure_view", "arguments": ["lift"]}) }}
{{ caller({"suffix": "phi", "kind": "view", "rows": "one_measure_view", "arguments": ["phi"]}) }}
{{ caller({"suffix": "is", "kind": "view", "rows": "one_measure_view", "arguments": ["cosine"]}) }}
{%- endmacro %}

{# Yields how a view names one of its run's tables. #}
{% macro stored(run, suffix) -%}
{{ sqlassoc.dialect("neighbour", run, run.options.name ~ "_" ~ suffix) }}
{%- endmacro %}

{% macro result_suffixes() -%}
{%- call(result) sqlassoc.result_relations(none) %} {{ result.suffix }}{% endcall -%}
{%- endmacro %}
