{# The options of applying a stored run to other baskets. In dbt the model is the result, so it takes
   no `into` or `schema`. #}

{% macro evaluation_options() -%}
{{ sqlassoc.other_source_options(caller=caller) }}
{{ caller({
    "name": "value", "kind": "text", "default": none, "optional": true,
    "help": "The column of amounts. The run's unless given, if the source has it.",
}) }}
{{ caller({
    "name": "by", "kind": "columns", "default": none, "optional": true,
    "help": "Count each value of this column apart, and adjust for it.",
}) }}
{{ caller({
    "name": "by_basket_size", "kind": "flag", "default": false,
    "help": "Adjust for the number of other items in the basket.",
}) }}
{%- endmacro %}

{% macro recommendation_options() -%}
{{ sqlassoc.other_source_options(caller=caller) }}
{{ sqlassoc.ranking_options(caller=caller) }}
{%- endmacro %}

{% macro stored_evaluation_options() -%}
{{ sqlassoc.destination_options(caller=caller) }}
{{ sqlassoc.evaluation_options(caller=caller) }}
{%- endmacro %}

{% macro stored_recommendation_options() -%}
{{ sqlassoc.destination_options(caller=caller) }}
{{ sqlassoc.recommendation_options(caller=caller) }}
{%- endmacro %}

{% macro hit_rate_options() -%}
{{ sqlassoc.run_schema_option(caller=caller) }}
{{ sqlassoc.recommendation_options(caller=caller) }}
{%- endmacro %}

{% macro ranking_options() -%}
{{ caller({
    "name": "k", "kind": "count", "default": 5, "most": 10000,
    "help": "The most items to offer a basket.",
}) }}
{{ caller({
    "name": "rank_by", "kind": "text", "default": "confidence",
    "help": "The measure that scores an offer.",
}) }}
{%- endmacro %}

{% macro other_source_options() -%}
{{ caller({
    "name": "basket", "kind": "columns", "default": none, "optional": true,
    "help": "The basket column, or several. The run's unless given.",
}) }}
{{ caller({
    "name": "layout", "kind": "choice", "default": none, "optional": true, "choices": ["long", "list", "wide", "onehot", "categorical"],
    "help": "The shape of the source. The run's unless given.",
}) }}
{{ caller({
    "name": "item", "kind": "columns", "default": none, "optional": true,
    "help": "The item column. The run's unless given.",
}) }}
{{ sqlassoc.where_option(caller=caller) }}
{{ sqlassoc.matches_option(caller=caller) }}
{%- endmacro %}

{% macro destination_options() -%}
{{ caller({
    "name": "into", "kind": "text", "default": none,
    "help": "The name to store the result under. Using it again replaces the result.",
}) }}
{{ sqlassoc.run_schema_option(caller=caller) }}
{%- endmacro %}

{% macro run_schema_option() -%}
{{ caller({
    "name": "schema", "kind": "text", "default": none, "optional": true,
    "help": "The schema of the run. The current schema unless given.",
}) }}
{%- endmacro %}
