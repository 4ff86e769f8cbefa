{# Users' text enters SQL only through `identifier` and `literal`. #}
{% macro identifier(name) -%}
{{ sqlassoc.dialect("identifier", name) }}
{%- endmacro %}

{% macro literal(value) -%}
{%- if value is none -%}null
{%- elif value is number -%}{{ value | lower }}
{%- else -%}{{ sqlassoc.dialect("text_literal", value | string) }}
{%- endif -%}
{%- endmacro %}

{% macro literals(values) -%}
{%- for value in values %}{{ sqlassoc.literal(value) }}{{ ", " if not loop.last }}{% endfor -%}
{%- endmacro %}

{% macro as_string(value) -%}
cast({{ value }} as {{ sqlassoc.dialect("text_type") }})
{%- endmacro %}

{# For messages: 1234567 as 1,234,567. #}
{% macro number(value) -%}
{{ "{:,}".format(value) }}
{%- endmacro %}

{% macro counted(number, noun) -%}
{{ sqlassoc.number(number) }} {{ noun }}{{ "s" if number != 1 }}
{%- endmacro %}

{# For messages: a value in quotes, with control characters spelt out. #}
{% macro shown(value) -%}
{{ "%r" | format(value) }}
{%- endmacro %}

{# Yields ' Did you mean …?' with the choices closest to a word, or nothing if none is close.
   Closeness is the share of letters and letter pairs in common: dbt has no difflib. #}
{% macro did_you_mean(word, choices) -%}
{%- set wanted = "^" ~ (word | string | lower) ~ "$" -%}
{%- set close = [] -%}
{%- for choice in choices -%}
    {%- set offered = "^" ~ (choice | string | lower) ~ "$" -%}
    {%- set shared = [] -%}
    {%- for start in range(wanted | length - 1) -%}
        {%- do shared.append((wanted[start:start + 2] in offered) + (wanted[start + 1] in offered)) -%}
    {%- endfor -%}
    {%- set score = (shared | sum) / ((wanted | length) + (offered | length) - 2) -%}
    {%- if score >= 0.55 -%}{%- do close.append([-score, choice | string]) -%}{%- endif -%}
{%- endfor -%}
{%- for score, choice in (close | sort)[:3] -%}
    {{- " Did you mean " if loop.first else " or " }}{{ sqlassoc.shown(choice) }}{{ "?" if loop.last -}}
{%- endfor -%}
{%- endmacro %}

{# The item of a one-item array. #}
{% macro only(items) %}{{ sqlassoc.dialect("element", items, 1) }}{% endmacro %}

{# A literal of one of our own values, which may hold an arrow or an author's name. #}
{% macro own_literal(value) -%}
{%- if value is string and not value.isascii() -%}
    {%- set letters = value.maketrans("ńčöéó", "ncoeo") -%}
    {{ sqlassoc.dialect("own_text", value, value.translate(letters) | replace("→", "->")) }}
{%- else -%}
    {{ sqlassoc.literal(value) }}
{%- endif -%}
{%- endmacro %}
