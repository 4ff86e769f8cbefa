{# Renders `<engine>__<name>`, or `standard__<name>` where the engine has no form of its own. #}
{% macro dialect(name) -%}
{%- set own = target.type ~ "__" ~ name -%}
{{ sqlassoc[own if own in sqlassoc else "standard__" ~ name](*varargs) }}
{%- endmacro %}
