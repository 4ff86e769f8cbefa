{# Hands the caller each relation of a run, tables first. It is named `<name>_<suffix>`, and `rows`
   names the macro that yields its rows. Views read only the tables, never each other.
   One that `needs` an option is there only with it. One that is `on_request` is made when
   run.requested has its suffix, and then stays through later runs. #}
{% macro rules_relations() -%}
{{ caller({"suffix": "total_data", "kind": "table", "rows": "stored_totals"}) }}
{{ caller({"suffix": "itemset_data", "kind": "table", "rows": "stored_itemsets",
    "indexes": {"id": "unique", "items": "hash"}}) }}
{{ caller({"suffix": "rule_data", "kind": "table", "rows": "stored_rules", "indexes": {"antecedent_id": "btree"}}) }}
{{ caller({"suffix": "pair_data", "kind": "table", "rows": "stored_pairs", "needs": "negative"}) }}
{{ caller({"suffix": "itemsets", "kind": "view", "rows": "itemsets_view"}) }}
{{ caller({"suffix": "contingency", "kind": "view", "rows": "contingency_view"}) }}
{{ caller({"suffix": "rules", "kind": "view", "rows": "rules_view"}) }}
{{ caller({"suffix": "", "kind": "view", "rows": "rules_view", "on_request": true}) }} {#- a dbt model #}
{{ caller({"suffix": "lift", "kind": "view", "rows": "one_measure_view", "arguments": ["lift"]}) }}
{{ caller({"suffix": "phi", "kind": "view", "rows": "one_measure_view", "arguments": ["phi"]}) }}
{{ caller({"suffix": "is", "kind": "view", "rows": "one_measure_view", "arguments": ["cosine"]}) }}
{{ caller({"suffix": "measures", "kind": "view", "rows": "measures_view"}) }}
{{ caller({"suffix": "significance", "kind": "view", "rows": "significance_view"}) }}
{{ caller({"suffix": "pairs", "kind": "view", "rows": "pairs_view", "needs": "negative"}) }}
{{ caller({"suffix": "negative_rules", "kind": "view", "rows": "negative_rules_view", "needs": "negative"}) }}
{{ caller({"suffix": "agreement", "kind": "view", "rows": "agreement_view", "on_request": true}) }}
{{ caller({"suffix": "pruning", "kind": "view", "rows": "pruning_view", "needs": "negative", "on_request": true}) }}
{%- endmacro %}

{% macro crosstab_relations() -%}
{{ caller({"suffix": "cells", "kind": "table", "rows": "crosstab_cells"}) }}
{{ caller({"suffix": "summary", "kind": "table", "rows": "crosstab_summary"}) }}
{%- endmacro %}

{# Yields how a view names one of its run's tables. #}
{% macro stored(run, suffix) -%}
{{ sqlassoc.dialect("neighbour", run, run.options.name ~ "_" ~ suffix) }}
{%- endmacro %}
