{# The release number. It lives here because dbt runs have no Python package to ask. #}
{% macro version() -%}0.1.0{%- endmacro %}
