{# Wording for errors and notes. #}

{# 1234567 as 1,234,567. #}
{% macro number(value) -%}
{{ "{:,}".format(value) }}
{%- endmacro %}

{% macro counted(number, noun) -%}
{{ sqlassoc.number(number) }} {{ noun }}{{ "s" if number != 1 }}
{%- endmacro %}

{# A value in quotes, with control characters spelt out. #}
{% macro shown(value) -%}
{{ "%r" | format(value) }}
{%- endmacro %}

{# Some values in quotes, with commas between them. #}
{% macro listed(values) -%}
{{ sqlassoc.shown(values | list)[1:-1] }}
{%- endmacro %}

{# Yields ' Did you mean …?' with the choices closest to a word, or nothing if none is close.
   Closeness is the share of letters and letter pairs in common: dbt has no difflib. #}
{% macro did_you_mean(word, choices) -%}
{%- set wanted = "^" ~ (word | string | lower) ~ "$" -%}
{%- set least_closeness, most_offered = 0.55, 3 -%}
{%- set close = [] -%}
{%- for choice in choices -%}
    {%- set offered = "^" ~ (choice | string | lower) ~ "$" -%}
    {%- set shared = [] -%}
    {%- for start in range(wanted | length - 1) -%}
        {%- do shared.append((wanted[start:start + 2] in offered) + (wanted[start + 1] in offered)) -%}
    {%- endfor -%}
    {%- set score = (shared | sum) / ((wanted | length) + (offered | length) - 2) -%}
    {%- if score >= least_closeness -%}{%- do close.append([-score, choice | string]) -%}{%- endif -%}
{%- endfor -%}
{%- for score, choice in (close | sort)[:most_offered] -%}
    {{- " Did you mean " if loop.first else " or " }}{{ sqlassoc.shown(choice) }}{{ "?" if loop.last -}}
{%- endfor -%}
{%- endmacro %}
