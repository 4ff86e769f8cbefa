{% macro shortlist_options() %}
    {% do return([
        {"name": "k", "kind": "count", "default": 20, "most": 1000000, "help": "The most pairs to list."},
        {"name": "kind", "kind": "choice", "default": "complement", "choices": ["complement", "substitute"],
         "help": "complement for the pairs that go together, or substitute for those that avoid each other."},
        {"name": "rank_by", "kind": "choice", "default": "adjusted_phi",
         "choices": ["adjusted_phi", "excess_count", "excess_value"],
         "help": "adjusted_phi puts the strongest links first, excess_count those that concern the most baskets, and"
             ~ " excess_value those that concern the most money."},
        {"name": "categories", "kind": "choice", "default": none, "optional": true, "choices": ["across", "within"],
         "help": "across keeps only the pairs from two categories, and within only those from one."},
    ]) %}
{% endmacro %}

{# The options of reading a part of one of a run's relations. #}
{% macro reading_options() %}
    {% do return([
        {"name": "where", "kind": "text", "default": none, "optional": true,
         "help": "A SQL condition on the rows, such as 'lift > 2'."},
        {"name": "order_by", "kind": "columns", "default": none, "optional": true,
         "help": "A column to sort by, such as 'lift desc'."},
        {"name": "limit", "kind": "count", "default": none, "optional": true, "least": 0,
         "help": "The most rows to take."},
    ]) %}
{% endmacro %}
