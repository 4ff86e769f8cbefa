{# With the option `by`, each value of its columns is a segment, which is mined apart from the others.
   Our tables call those columns by_1, by_2 and so on. Without `by` there is one segment, and no such column. #}

{# Returns our names for the `by` columns. #}
{% macro segment_keys(options) %}
    {% do return(sqlassoc.segment_columns(options) | map("first") | list) %}
{% endmacro %}

{# Returns each `by` column as a pair of our name and the user's. #}
{% macro segment_columns(options) %}
    {% set columns = [] %}
    {% for name in options.by or [] %}
        {% do columns.append(("by_" ~ loop.index, name)) %}
    {% endfor %}
    {% do return(columns) %}
{% endmacro %}

{# Yields the start of a select list: the `by` columns under the user's names. #}
{% macro shown_segment(options) -%}
{%- for key, name in sqlassoc.segment_columns(options) %}{{ key }} as {{ sqlassoc.identifier(name) }}, {% endfor -%}
{%- endmacro %}

{# Yields the start of a select list: the `by` columns under our names, from one relation if it is given. #}
{% macro stored_segment(options, alias=none) -%}
{%- for key in sqlassoc.segment_keys(options) %}{{ alias ~ "." if alias }}{{ key }}, {% endfor -%}
{%- endmacro %}

{# A condition that two relations agree on some columns. Segments may be NULL, and still agree. #}
{% macro same_keys(left, right, keys) -%}
{%- for key in keys -%}
    {%- set sides = [left ~ "." ~ key, right ~ "." ~ key] -%}
    {{ sqlassoc.dialect("same", *sides) if key.startswith("by_") else sides | join(" = ") }}
    {{- " and " if not loop.last }}
{%- else %}true{% endfor -%}
{%- endmacro %}

{# A segment's values as one text, for people to read. `keys` are columns of the relation `alias`. #}
{% macro segment_name(keys, alias) -%}
concat_ws(', '{% for key in keys %}, coalesce({{ sqlassoc.as_string(alias ~ "." ~ key) }}, 'NULL'){% endfor %})
{%- endmacro %}
