{# Adds the views of views/comparison.sql to a stored run. #}
{% macro compare_measures(run, name, names) -%}
{%- do sqlassoc.load_run(run, name, run) -%}
{%- set names = ["confidence", "lift", "phi", "cosine", "leverage", "conviction", "odds_ratio", "jaccard", "kulczynski"]
    if names is none else names -%}
{%- if names is string or names is not sequence or names | reject("string") | list or names | unique | list | length < 2 -%}
    {%- do sqlassoc.refuse_option({"name": "measures"}, names, "a list of two or more measures") -%}
{%- elif names | length > 40 -%}
    {%- do sqlassoc.fail("option", "measures may name at most 40, not " ~ names | length ~ ".") -%}
{%- endif -%}
{%- do sqlassoc.find_formulas({}, names | reject("in", run.options.measures or {}) | list) -%}
{%- do sqlassoc.add_views(run, {"agreement": [names | unique(case_sensitive=true) | list], "pruning": []}) -%}
{%- endmacro %}
