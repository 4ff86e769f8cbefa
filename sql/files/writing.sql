{# Saving rules to a file, which DuckDB writes whatever the engine. #}

{% macro rules_as_json(run, name) -%}
select {{ sqlassoc.dialect("row_as_json", "rules") }} from {{ sqlassoc.relation(run, name) }} as rules
{%- endmacro %}

{# Yields rules for a spreadsheet, with lists as text. With `guarded`, text that a spreadsheet would
   run as a formula gets an apostrophe first. #}
{% macro flat_rules(query, types, guarded) -%}
select {% for name, type in types.items() -%}
    {%- set column = "rules." ~ sqlassoc.identifier(name) -%}
    {%- set text = "array_to_string(" ~ column ~ ", ', ')" if type.endswith("]") else column -%}
    {%- if guarded and (type.endswith("]") or type.startswith(("VARCHAR", "ENUM"))) -%}
        regexp_replace({{ text }}, '^([=+@\t\r-])', '''\1')
    {%- else %}{{ text }}{% endif %} as {{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}
{%- endfor %}
from ({{ query }}) as rules
{%- endmacro %}

{# The best by phi come first. #}
{% macro ordered_rules(query, types) -%}
select * from ({{ query }}) {{ "order by phi desc nulls last, support_count desc, rule_id asc" if "phi" in types }}
{%- endmacro %}

{% macro copy_to_file(query, path, format) -%}
copy ({{ query }}) to {{ sqlassoc.literal(path) }} ({{ {
    "csv": "format csv", "tsv": "format csv, delimiter '\t'", "parquet": "format parquet",
    "json": "format json, array true", "jsonl": "format json"}[format] }})
{%- endmacro %}

{# Yields the rules under mlxtend's column names. #}
{% macro mlxtend_rules(run, name) -%}
select {% for column in run.by %}{{ sqlassoc.identifier(column) }}, {% endfor %}antecedent as antecedents, consequent as consequents,
    antecedent_support as {{ sqlassoc.identifier("antecedent support") }},
    consequent_support as {{ sqlassoc.identifier("consequent support") }}, support, confidence, lift,
    {{ sqlassoc.dialect("double", 1) }} as representativity, leverage, conviction, zhang as zhangs_metric, jaccard,
    certainty_factor as certainty, kulczynski
from {{ sqlassoc.relation(run, name ~ "_measures") }}
{%- endmacro %}
