{# Saving rules to a file, which DuckDB writes whatever the engine. #}

{# Yields rules for CSV or a sheet, with lists as text. A sheet marks its cells as text. In CSV, text
   that a spreadsheet would run as a formula gets an apostrophe first. #}
{% macro flat_rules(query, types, for_sheet) -%}
select {% for name, type in types.items() -%}
    {%- set column = "rules." ~ sqlassoc.identifier(name) -%}
    {%- set is_list = type.endswith("]") -%}
    {%- set cell = "array_to_string(" ~ column ~ ", ', ')" if is_list else column -%}
    {%- if for_sheet and not modules.re.fullmatch("\\w*INT|U?INTEGER|DOUBLE|FLOAT|BOOLEAN", type) -%}
        cast({{ cell }} as text)
    {%- elif not for_sheet and (is_list or type.startswith(("VARCHAR", "ENUM"))) -%}
        regexp_replace({{ cell }}, '^([=+@\t\r-])', '''\1')
    {%- else -%}
        {{ cell }}
    {%- endif %} as {{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}
{%- endfor %}
from ({{ query }}) as rules
{%- endmacro %}

{# Yields rules for Parquet or JSON. DuckDB would write a 128-bit integer to Parquet as a double,
   and a narrow decimal to JSON without its last zeros. #}
{% macro nested_rules(query, types, format) -%}
select {% for name, type in types.items() -%}
    {%- set column, element = "rules." ~ sqlassoc.identifier(name), type.removesuffix("[]") -%}
    {%- set brackets = "[]" if element != type else "" -%}
    {%- if format == "parquet" and element in ["HUGEINT", "UHUGEINT"] -%}
        cast({{ column }} as text{{ brackets }})
    {%- elif format != "parquet" and element.startswith("DECIMAL") -%}
        {%- set scale = element.removesuffix(")").partition(",")[2] -%}
        cast({{ column }} as decimal({{ sqlassoc.widest_decimal() }}, {{ scale }}){{ brackets }})
    {%- else -%}
        {{ column }}
    {%- endif %} as {{ sqlassoc.identifier(name) }}{{ ", " if not loop.last }}
{%- endfor %}
from ({{ query }}) as rules
{%- endmacro %}

{# The best by phi come first. A rule has one id in all segments, whose columns are those before `antecedent`. #}
{% macro ordered_rules(query, types) -%}
{%- set names = types | list -%}
select * from ({{ query }})
order by {{ sqlassoc.order_of_saved_rules() | join(" nulls last, ") }}
{%- for name in names[:names.index("antecedent")] %}, cast({{ sqlassoc.identifier(name) }} as text) asc nulls last
{%- endfor %}
{%- endmacro %}

{% macro copy_to_file(query, path, format) -%}
copy ({{ query }}) to {{ sqlassoc.literal(path) }} ({{ {
    "csv": "format csv", "tsv": "format csv, delimiter '\t'", "parquet": "format parquet",
    "json": "format json, array true", "jsonl": "format json"}[format] }})
{%- endmacro %}
