{% macro shortlist_options() %}
    {% do return([
        {"name": "k", "kind": "count", "default": 20, "most": 1000000, "help": "The most pairs to list."},
        {"name": "kind", "kind": "choice", "default": "complement", "choices": ["complement", "substitute"],
         "help": "Which pairs to list: complement for items that are bought together, or substitute for items that"
             ~ " are bought instead of each other."},
        {"name": "rank_by", "kind": "choice", "default": "adjusted_phi",
         "choices": ["adjusted_phi", "excess_count", "excess_value"],
         "help": "Which pairs come first: the most strongly linked (adjusted_phi), those with the most baskets"
             ~ " beyond chance (excess_count), or those with the most money in such baskets (excess_value)."},
        {"name": "categories", "kind": "choice", "default": none, "optional": true, "choices": ["across", "within"],
         "help": "For a run that was mined with category: across keeps the pairs whose items are in different"
             ~ " categories, and within keeps those in the same one."},
    ]) %}
{% endmacro %}

{# The options of reading a part of one of a run's relations. #}
{% macro reading_options() %}
    {% do return([
        {"name": "where", "kind": "text", "default": none, "optional": true,
         "help": "Take only the rows that meet this SQL condition, such as lift > 2."},
        {"name": "order_by", "kind": "columns", "default": none, "optional": true,
         "help": "How to sort the rows, in SQL, such as lift desc."},
        {"name": "limit", "kind": "count", "default": none, "optional": true, "least": 0,
         "help": "The most rows to take."},
    ]) %}
{% endmacro %}
