{# Fails if the model has an enforced contract that the view of its rules does not meet. #}
{% macro check_contract(view) %}
    {% if config.get("contract").enforced %}
        {% do get_assert_columns_equivalent("select * from " ~ view) %}
    {% endif %}
{% endmacro %}
