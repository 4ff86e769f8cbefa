{# The options of applying a stored run to other baskets. In dbt the model is the result, so it takes
   no `into` or `schema`. #}

{% macro evaluation_options() %}
    {% do return(sqlassoc.other_source_options() + [
        {"name": "value", "kind": "text", "default": none, "optional": true,
         "help": "The column of amounts. By default, the one that the run used, if the source has it."},
        {"name": "customer", "kind": "text", "default": none, "optional": true,
         "help": "The column of customers. By default, the one that the run used, if the source has it."},
        {"name": "by", "kind": "columns", "default": none, "optional": true,
         "help": "Count the rules separately for each value of this column, such as each store, and test whether"
             ~ " they still hold within those values."},
        {"name": "by_basket_size", "kind": "flag", "default": false,
         "help": "Test whether each rule still holds among baskets that have the same number of other items."},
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
         "help": "The measure by which the offers are ranked."},
    ]) %}
{% endmacro %}

{% macro other_source_options() %}
    {% do return([
        {"name": "basket", "kind": "columns", "default": none, "optional": true,
         "help": "The column or columns that identify a basket. By default, those that the run used."},
        {"name": "layout", "kind": "choice", "default": none, "optional": true,
         "choices": ["long", "list", "wide", "onehot", "categorical"],
         "help": "What one row of the source holds, as for mine. By default, the layout that the run used."},
        {"name": "item", "kind": "columns", "default": none, "optional": true,
         "help": "The column that holds the item. By default, the one that the run used."},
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
         "help": "The schema that the run is stored in. By default, the current schema."}
    ) %}
{% endmacro %}

{# Returns the options of a job that applies a run: those that were given, over those that the run's own carry to
   this `use`, over the defaults. #}
{% macro applied_options(use, of_run, given) %}
    {% if of_run.get("within") %}
        {% do sqlassoc.fail("option", "The run " ~ sqlassoc.shown(of_run.name) ~ " holds next purchases, so it cannot"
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
         "help": "Find only those that bought every one of these items."},
        {"name": "lacks", "kind": "items", "default": none, "optional": true,
         "help": "Find only those that bought none of these items."},
    ] + sqlassoc.selection_source_options()) %}
{% endmacro %}

{% macro selection_source_options() %}
    {% do return([
        {"name": "customer", "kind": "text", "default": none, "optional": true,
         "help": "The column of customers. By default, the one that the run used."},
    ] + sqlassoc.other_source_options() | rejectattr("name", "eq", "max_matches") | list) %}
{% endmacro %}

{% macro stored_selection_options() %}
    {% do return([sqlassoc.run_schema_option()] + sqlassoc.selection_options()) %}
{% endmacro %}
