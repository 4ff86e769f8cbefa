{# Spark's spelling of names, types and arrays. standard.sql describes each. #}

{# Spark replaces ${…} with a setting or an environment variable, even within quotes. #}
{% macro spark__identifier(name) -%}
{%- if "${" in name -%}
    {%- do sqlassoc.refuse_on_spark("The name " ~ sqlassoc.shown(name), "Rename it in a view or data frame.") -%}
{%- endif -%}
`{{ name | replace("`", "``") }}`
{%- endmacro %}

{% macro spark__text_literal(text) -%}
'{{ text | replace("\\", "\\\\") | replace("'", "\\'") | replace("${", "\\u0024{") }}'
{%- endmacro %}

{% macro spark__text_type() %}string{% endmacro %}
{% macro spark__double_type() %}double{% endmacro %}
{% macro spark__timestamp_type() %}timestamp_ntz{% endmacro %}
{% macro spark__array_type(element) %}array<{{ element }}>{% endmacro %}

{% macro spark__wide_integer(value) -%}
cast({{ value }} as decimal(20, 0))
{%- endmacro %}

{# A plain cast gives NULL unless the session is in ANSI mode. #}
{% macro spark__strict_double(text) -%}
case when {{ text }} is not null then coalesce(try_cast({{ text }} as double), raise_error({{ text }})) end
{%- endmacro %}

{% macro spark__matches(text, pattern) %}{{ text }} rlike {{ sqlassoc.literal(pattern) }}{% endmacro %}
{% macro spark__by_code_point(text) %}{{ text }} collate UTF8_BINARY{% endmacro %}
{% macro spark__text_label(item) %}cast(cast({{ item }} as binary) as string){% endmacro %}

{% macro spark__array(elements) %}array({{ elements }}){% endmacro %}
{% macro spark__length(list) %}size({{ list }}){% endmacro %}
{% macro spark__element(list, position) %}try_element_at({{ list }}, {{ position }}){% endmacro %}
{% macro spark__before(list, position) %}slice({{ list }}, 1, {{ position }} - 1){% endmacro %}
{% macro spark__with_null(list) %}array_append(coalesce({{ list }}, array()), null){% endmacro %}
{% macro spark__holds_all(array, others) %}size(array_except({{ others }}, {{ array }})) = 0{% endmacro %}
{% macro spark__holds_any(array, others) %}arrays_overlap({{ array }}, {{ others }}){% endmacro %}

{% macro spark__joined(array, separator) -%}
array_join(cast({{ array }} as array<string>), {{ separator }})
{%- endmacro %}

{% macro spark__without(list, position) -%}
concat(slice({{ list }}, 1, {{ position }} - 1), slice({{ list }}, {{ position }} + 1, size({{ list }})))
{%- endmacro %}

{% macro spark__split(text, separator) -%}
split({{ text }}, {{ sqlassoc.literal(modules.re.escape(separator)) }})
{%- endmacro %}

{% macro spark__insert_sorted(array, element, collated) -%}
sort_array(array_append({{ array }}, {{ element }}))
{%- endmacro %}

{% macro spark__list_in_order(value, place) -%}
sort_array(collect_list(struct({{ place }}, {{ value }} as element))).element
{%- endmacro %}

{% macro spark__each_element(source, columns, list, element, position=none) -%}
select {{ columns }}, elements.element as {{ element }}
    {%- if position %}, elements.position + 1 as {{ position }}{% endif %}
from {{ source }} lateral view posexplode({{ list }}) elements as position, element
{%- endmacro %}

{% macro spark__any_order() %}order by 0{% endmacro %}
{% macro spark__row_id() %}monotonically_increasing_id(){% endmacro %}
{% macro spark__materialized() %}{% endmacro %}

{% macro spark__row_as_json(alias) -%}
to_json(struct({{ alias }}.*), map('ignoreNullFields', 'false'))
{%- endmacro %}

{% macro spark__microseconds(time, type) -%}
{%- if type == "timestamp" -%}unix_micros({{ time }})
{%- else -%}timestampdiff(microsecond, timestamp_ntz '1970-01-01', cast({{ time }} as timestamp_ntz))
{%- endif -%}
{%- endmacro %}
