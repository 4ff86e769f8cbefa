{# The options of applying a stored run to other baskets. In dbt the model is the result, so it takes
   no `into` or `schema`. #}

{% macro evaluation_options() %}
    {% do return(sqlassoc.other_source_options() + [
        {"name": "value", "kind": "text", "default": none, "optional": true,
         "help": "The column of amounts. The run's unless given, if the source has it."},
        {"name": "customer", "kind": "text", "default": none, "optional": true,
         "help": "The column of customers. The run's unless given, if the source has it."},
        {"name": "by", "kind": "columns", "default": none, "optional": true,
         "help": "Count each value of this column apart, and adjust for it."},
        {"name": "by_basket_size", "kind": "flag", "default": false,
         "help": "Adjust for the number of other items in the basket."},
    ]) %}
{% endmacro %}

{% macro recommendation_options() %}
    {% do return(sqlassoc.other_source_options() + sqlassoc.ranking_options()) %}
{% endmacro %}

{% macro stored_evaluation_options() %}
    {% do return(sqlassoc.destination_options() + sqlassoc.evaluation_options()) %}
{% endmacro %}

{% macro stored_recommendation_options() %}
    {% do return(sqlassoc.destination_options() + sqlassoc.recommendation_options()) %}
{% endmacro %}

{% macro hit_rate_options() %}
    {% do return([sqlassoc.run_schema_option()] + sqlassoc.recommendation_options()) %}
{% endmacro %}

{% macro ranking_options() %}
    {% do return([
        {"name": "k", "kind": "count", "default": 5, "most": 10000,
         "help": "The most items to offer a basket."},
        {"name": "rank_by", "kind": "text", "default": "confidence",
         "help": "The measure that scores an offer."},
    ]) %}
{% endmacro %}

{% macro other_source_options() %}
    {% do return([
        {"name": "basket", "kind": "columns", "default": none, "optional": true,
         "help": "The basket column, or several. The run's unless given."},
        {"name": "layout", "kind": "choice", "default": none, "optional": true,
         "choices": ["long", "list", "wide", "onehot", "categorical"],
         "help": "The shape of the source. The run's unless given."},
        {"name": "item", "kind": "columns", "default": none, "optional": true,
         "help": "The item column. The run's unless given."},
        sqlassoc.where_option(),
        sqlassoc.matches_option(),
    ]) %}
{% endmacro %}

{% macro destination_options() %}
    {% do return([
        {"name": "into", "kind": "text", "default": none,
         "help": "The name to store the result under. Using it again replaces the result."},
        sqlassoc.run_schema_option(),
    ]) %}
{% endmacro %}

{% macro run_schema_option() %}
    {% do return(
        {"name": "schema", "kind": "text", "default": none, "optional": true,
         "help": "The schema of the run. The current schema unless given."}
    ) %}
{% endmacro %}

{# Returns the options of a job that applies a run: those that were given, over those that the run's own carry to
   this `use`, over the defaults. #}
{% macro applied_options(use, of_run, given) %}
    {% if of_run.get("within") %}
        {% do sqlassoc.fail("option", "The run " ~ sqlassoc.shown(of_run.name) ~ " is of next purchases, so it cannot"
            ~ " be applied to baskets. Use a run that mine made.") %}
    {% endif %}
    {% set has_other_layout = (given.layout or of_run.layout) != of_run.layout %}
    {% set options = {} %}
    {% for option in sqlassoc.mining_options() %}
        {% set is_carried = use in option.get("carried_to", []) %}
        {% set is_outdated = has_other_layout and option.get("describes_source") %}
        {% set value = of_run[option.name] if is_carried and not is_outdated else option.default %}
        {% do options.update({option.name: value}) %}
    {% endfor %}
    {% for name, value in given.items() if value is not none or name not in options %}
        {% do options.update({name: value}) %}
    {% endfor %}
    {# The run's source must stay safe from `save` too. #}
    {% if "source_files" in of_run %}{% do options.update(source_files=of_run.source_files) %}{% endif %}
    {% do return(dict(options, name=given.get("into", of_run.name), based_on=of_run.name)) %}
{% endmacro %}

{# The options of finding baskets or customers by what they hold. #}
{% macro selection_options() %}
    {% do return([
        {"name": "has", "kind": "items", "default": none, "optional": true,
         "help": "Items that must all have been bought."},
        {"name": "lacks", "kind": "items", "default": none, "optional": true,
         "help": "Items of which none may have been bought."},
    ] + sqlassoc.selection_source_options()) %}
{% endmacro %}

{% macro selection_source_options() %}
    {% do return([
        {"name": "customer", "kind": "text", "default": none, "optional": true,
         "help": "The column of customers. The run's unless given."},
    ] + sqlassoc.other_source_options() | rejectattr("name", "eq", "max_matches") | list) %}
{% endmacro %}

{% macro stored_selection_options() %}
    {% do return([sqlassoc.run_schema_option()] + sqlassoc.selection_options()) %}
{% endmacro %}
