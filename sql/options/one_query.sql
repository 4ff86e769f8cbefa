{# Returns the options of mining as one query: those of mining that need no look at the data. #}
{% macro one_query_options() %}
    {% set taken = [
        "basket", "item", "layout", "separator", "where", "min_support", "min_count", "min_confidence",
        "max_consequent", "antecedent", "consequent", "exclude", "max_basket_size", "by", "label",
    ] %}
    {% do return(sqlassoc.mining_options() | selectattr("name", "in", taken) | list + [
        {"name": "max_length", "kind": "count", "default": 3, "most": 10,
         "help": "The most items in an itemset, and so in a rule. Each further item makes the query a few steps"
             ~ " longer."},
        {"name": "max_itemsets", "kind": "count", "default": 10000000, "most": sqlassoc.ids_of_a_level(),
         "help": "If there could be more itemsets of one length than this, the query fails before it counts them."},
        {"name": "max_pairs", "kind": "count", "default": 2000000000,
         "help": "If counting the itemsets of one length means going through more pairs of items than this, the"
             ~ " query fails first."},
    ]) %}
{% endmacro %}

{# One query cannot wait to see how large a level is, so each level numbers its itemsets in a range of this size. #}
{% macro ids_of_a_level() %}{% do return(100000000) %}{% endmacro %}
