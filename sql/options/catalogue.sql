{# Hands the caller each option of a run. Python's signature, the CLI, dbt and the docs read this.
   `kind` picks the check in checks.sql. `optional` options may be none. #}
{% macro options() -%}
{{ caller({
    "name": "basket", "kind": "columns", "default": none, "optional": true,
    "help": "The column that identifies a basket, or several that do so together. The long layout needs it.",
}) }}
{{ caller({
    "name": "item", "kind": "columns", "default": none, "optional": true,
    "help": "The column that holds the item. With other layouts than long, all the other columns unless given.",
}) }}
{{ caller({
    "name": "layout", "kind": "choice", "default": "long", "choices": ["long", "list", "wide", "onehot", "categorical"],
    "help": "The shape of the source: long, list, wide, onehot or categorical.",
}) }}
{{ caller({
    "name": "separator", "kind": "mark", "default": none, "optional": true,
    "help": "What stands between the items of a list that is text.",
}) }}
{{ caller({
    "name": "bins", "kind": "bins", "default": none, "optional": true,
    "help": "Into how many ranges to cut a categorical source's numeric columns, or that or the cuts by column.",
}) }}
{{ sqlassoc.common_options("assoc", caller=caller) }}
{{ caller({
    "name": "min_support", "kind": "share", "default": none, "optional": true, "above_zero": true,
    "help": "The least share of baskets that must hold an itemset, as 0.01 for 1%.",
}) }}
{{ caller({
    "name": "min_count", "kind": "count", "default": none, "optional": true,
    "help": "The least number of baskets that must hold an itemset. With neither this nor "
        ~ "min_support, a threshold is chosen from the data.",
}) }}
{{ caller({
    "name": "min_confidence", "kind": "share", "default": 0,
    "help": "The least confidence of a stored rule.",
}) }}
{{ caller({
    "name": "max_length", "kind": "count", "default": none, "optional": true,
    "help": "The most items in an itemset. No limit unless given.",
}) }}
{{ caller({
    "name": "max_consequent", "kind": "count", "default": 1, "optional": true,
    "help": "The most items on a rule's right side; none for any number.",
}) }}
{{ caller({
    "name": "antecedent", "kind": "items", "default": none, "optional": true,
    "help": "Keep the rules with at least one of these items on the left.",
}) }}
{{ caller({
    "name": "consequent", "kind": "items", "default": none, "optional": true,
    "help": "Keep the rules with at least one of these items on the right.",
}) }}
{{ caller({
    "name": "exclude", "kind": "items", "default": none, "optional": true,
    "help": "Items to leave out. Their baskets still count.",
}) }}
{{ caller({
    "name": "top_k", "kind": "count", "default": none, "optional": true,
    "help": "Keep only this many of the best rules, of each segment.",
}) }}
{{ caller({
    "name": "rank_by", "kind": "text", "default": "leverage",
    "help": "The measure that top_k ranks by.",
}) }}
{{ caller({
    "name": "max_basket_size", "kind": "count", "default": none, "optional": true,
    "help": "Leave out the baskets with more different items than this.",
}) }}
{{ caller({
    "name": "by", "kind": "columns", "default": none, "optional": true,
    "help": "The column whose values are mined apart, as segments, or several.",
}) }}
{{ caller({
    "name": "label", "kind": "text", "default": none, "optional": true,
    "help": "A column to show beside the items, such as a description.",
}) }}
{{ caller({
    "name": "value", "kind": "text", "default": none, "optional": true,
    "help": "A column of amounts, to sum for each side of a rule.",
}) }}
{{ caller({
    "name": "hierarchy", "kind": "text", "default": none, "optional": true,
    "help": "A table of items and their ever broader categories, which rules may then hold too.",
}) }}
{{ caller({
    "name": "negative", "kind": "flag", "default": false,
    "help": "Also count every pair of frequent items, for substitutes and negative rules.",
}) }}
{{ caller({
    "name": "measures", "kind": "formulas", "default": none, "optional": true,
    "help": "Further columns of the measures view: names, each with SQL over f11, f10, f01, f00 and n.",
}) }}
{{ caller({
    "name": "max_itemsets", "kind": "count", "default": 10000000, "most": 2000000000,
    "help": "Past this many itemsets the run fails and stores nothing.",
}) }}
{{ caller({
    "name": "max_rules", "kind": "count", "default": 50000000,
    "help": "Past this many rules the run fails and stores nothing.",
}) }}
{{ caller({
    "name": "max_pairs", "kind": "count", "default": none, "optional": true,
    "help": "Past this many pairs of items to count on one level, the run fails and stores nothing."
        ~ " Unless given, the limit grows with the source.",
}) }}
{{ sqlassoc.matches_option(caller=caller) }}
{{ caller({
    "name": "memory_limit", "kind": "size", "default": none, "optional": true,
    "help": "The memory that the run may use, such as 2GB. The rest spills to disk.",
}) }}
{{ caller({
    "name": "threads", "kind": "count", "default": none, "optional": true, "most": 1024,
    "help": "The most threads or processes that the run may use.",
}) }}
{%- endmacro %}

{% macro crosstab_options() -%}
{{ caller({"name": "row", "kind": "text", "default": none, "help": "The column whose values are the rows."}) }}
{{ caller({"name": "column", "kind": "text", "default": none, "help": "The column whose values are the columns."}) }}
{{ caller({
    "name": "ordinal", "kind": "flag", "default": false,
    "help": "Also give gamma and tau_b, with each column's values in ascending order.",
}) }}
{{ sqlassoc.common_options("crosstab", caller=caller) }}
{%- endmacro %}

{% macro common_options(default_name) -%}
{{ sqlassoc.where_option(caller=caller) }}
{{ caller({
    "name": "name", "kind": "text", "default": default_name,
    "help": "The prefix of the results. Using a name again replaces them.",
}) }}
{{ caller({
    "name": "schema", "kind": "text", "default": none, "optional": true,
    "help": "The schema of the results, created if missing. The current schema unless given.",
}) }}
{%- endmacro %}

{% macro matches_option() -%}
{{ caller({
    "name": "max_matches", "kind": "count", "default": none, "optional": true,
    "help": "Past this many matches between baskets and itemsets, summing value or recommending fails and stores"
        ~ " nothing. Unless given, the limit grows with the source and the rules.",
}) }}
{%- endmacro %}

{% macro where_option() -%}
{{ caller({
    "name": "where", "kind": "text", "default": none, "optional": true,
    "help": "A SQL condition on the source's rows, applied before anything is counted.",
}) }}
{%- endmacro %}
