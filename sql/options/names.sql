{# The names that the user gives to runs and to columns of their views. #}

{# The shortest limit on a name among the engines, kept on all so that a run can move between them. #}
{% macro longest_name_in_bytes() %}{% do return(63) %}{% endmacro %}

{# Fails if a column that the user adds to the views would clash with another. #}
{% macro check_column_is_free(option, name, others) %}
    {% set measures = sqlassoc.measures() | map(attribute="name") | list + sqlassoc.redundancy_flags() | list %}
    {% set start = option ~ ": the name " ~ sqlassoc.shown(name) %}
    {% if name | lower in measures + others | map("lower") | list + sqlassoc.view_columns() %}
        {% do sqlassoc.fail("option", start ~ " is taken by another column of the results. Rename it.") %}
    {% elif name.encode("utf-8") | length > sqlassoc.longest_name_in_bytes() %}
        {% do sqlassoc.fail("option",
            start ~ " is over " ~ sqlassoc.longest_name_in_bytes() ~ " bytes long. Shorten it.") %}
    {% endif %}
{% endmacro %}

{# Returns the views' columns, other than the measures. #}
{% macro view_columns() %}
    {% do return([
        "items", "labels", "length", "is_closed", "is_maximal", "is_generator", "antecedent", "consequent",
        "f11", "f10", "f01", "f00", "n", "correlation", "rule", "rule_id", "side", "item",
        "antecedent_labels", "consequent_labels", "antecedent_value", "consequent_value",
        "p_bonferroni", "p_holm", "p_bh", "is_productive", "item_a", "item_b", "antecedent_negated",
        "consequent_negated", "min_count", "measure_a", "measure_b", "n_rules", "spearman", "n_pairs", "n_removed",
        "share_removed", "mh_odds_ratio", "mh_p", "is_reversed", "rank", "score",
    ]) %}
{% endmacro %}

{% macro check_run_name(name) %}
    {% set longest_suffix = 18 %}
    {% set most, size = sqlassoc.longest_name_in_bytes() - longest_suffix, name.encode("utf-8") | length %}
    {% if size > most %}
        {% do sqlassoc.fail("option", "name must be at most " ~ most ~ " bytes long, to leave room for the suffixes"
            ~ " of its views. " ~ sqlassoc.shown(name) ~ " has " ~ size ~ ".") %}
    {% elif name | lower == "sqlassoc" %}
        {% do sqlassoc.fail("option", "name must not be 'sqlassoc', the prefix of the catalogue.") %}
    {% endif %}
    {% do sqlassoc.dialect("check_name", "name", name) %}
{% endmacro %}

{# Returns the further columns of the views that the `by` columns are in, but the user's own measures are not. #}
{% macro link_columns() %}
    {% do return([
        "label_a", "label_b", "category_a", "category_b", "expected_count", "adjusted_lift", "adjusted_lift_low",
        "adjusted_lift_high", "adjusted_phi", "excess_count", "excess_value", "verdict", "n_customers",
        "top_customer_share", "neighbour", "item_label", "neighbour_label", "p_equal", "differs",
    ]) %}
{% endmacro %}

{# Returns the further columns of the views that `time` adds. #}
{% macro trend_columns() %}
    {% do return(["period", "trend", "peak_period", "peak_lift", "n_periods", "p_equal", "p_trend"]) %}
{% endmacro %}
