{# Hands the caller each relation of a run, tables first. It is named `<name>_<suffix>`. A table's
   rows are in run.stored, and `rows` names the macro that yields a view's. Views read only the tables, never each other.
   One that `needs` an option is there only with it. One that is `on_request` is made when
   run.requested has its suffix, and then stays through later runs. #}
{% macro rules_relations() -%}
{{ caller({"suffix": "total_data", "kind": "table"}) }}
{{ caller({"suffix": "itemset_data", "kind": "table",
    "indexes": {"id": "unique", "items": "hash"}}) }}
{{ caller({"suffix": "rule_data", "kind": "table", "indexes": {"antecedent_id": "btree"}}) }}
{{ caller({"suffix": "test_data", "kind": "table"}) }}
{{ caller({"suffix": "pair_data", "kind": "table", "needs": "negative"}) }}
{{ caller({"suffix": "ancestor_data", "kind": "table", "needs": "hierarchy"}) }}
{{ caller({"suffix": "adjusted", "kind": "table", "needs": "adjusts"}) }}
{{ caller({"suffix": "changes", "kind": "view", "rows": "changes_view", "needs": "based_on"}) }}
{{ caller({"suffix": "rule_items", "kind": "view", "rows": "rule_items_view"}) }}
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
{{ caller({"suffix": "cells", "kind": "table"}) }}
{{ caller({"suffix": "summary", "kind": "table"}) }}
{%- endmacro %}

{% macro recommendations_relations() -%}
{{ caller({"suffix": "", "kind": "table"}) }}
{%- endmacro %}

{# Yields how to name one of a run's tables: in its own views, from elsewhere, or within one query. #}
{% macro stored(run, suffix) -%}
{%- set name = run.options.name ~ "_" ~ suffix -%}
{{ run.inline_tables[suffix] if "inline_tables" in run
    else sqlassoc.relation(run, name) if "is_elsewhere" in run else sqlassoc.dialect("neighbour", run, name) }}
{%- endmacro %}

{# Yields the views' columns, other than the measures. #}
{% macro view_columns() -%}
items labels length is_closed is_maximal is_generator antecedent consequent f11 f10 f01 f00 n correlation rule rule_id side item
antecedent_labels consequent_labels antecedent_value consequent_value p_bonferroni p_holm p_bh is_productive item_a item_b
antecedent_negated consequent_negated min_count measure_a measure_b n_rules spearman n_pairs n_removed share_removed
mh_odds_ratio mh_p is_reversed rank score
{%- endmacro %}
