{# The expressions that an engine gets unless it has its own. They are spelt as in PostgreSQL. #}

{% macro standard__identifier(name) -%}
"{{ name | replace('"', '""') }}"
{%- endmacro %}

{% macro standard__text_literal(text) -%}
'{{ text | replace("'", "''") }}'
{%- endmacro %}

{% macro standard__text_type() %}text{% endmacro %}
{% macro standard__double_type() %}double precision{% endmacro %}

{# A date and time without a zone. #}
{% macro standard__timestamp_type() %}timestamp{% endmacro %}

{% macro standard__double(value) -%}
cast({{ value }} as {{ sqlassoc.dialect("double_type") }})
{%- endmacro %}

{# Fails on text that is no number, with that text in the message. #}
{% macro standard__strict_double(text) %}{{ sqlassoc.standard__double(text) }}{% endmacro %}

{% macro standard__matches(text, pattern) %}{{ text }} ~ {{ sqlassoc.literal(pattern) }}{% endmacro %}

{# The window of a row_number whose order does not matter, and a number that differs in each row. #}
{% macro standard__any_order() %}{% endmacro %}
{% macro standard__row_id() %}row_number() over (){% endmacro %}

{# The word that has a common table expression computed once, if the engine has it. #}
{% macro standard__materialized() %}materialized{% endmacro %}

{% macro standard__row_as_json(alias) %}cast(row_to_json({{ alias }}) as text){% endmacro %}

{# The elements of a list before a position, which counts from 1. #}
{% macro standard__before(list, position) -%}
{{ list }}[:{{ position }} - 1]
{%- endmacro %}

{% macro standard__without(list, position) -%}
{{ list }}[:{{ position }} - 1] || {{ list }}[{{ position }} + 1:]
{%- endmacro %}

{% macro standard__array(elements) %}array[{{ elements }}]{% endmacro %}
{% macro standard__array_type(element) %}{{ element }}[]{% endmacro %}
{% macro standard__holds_all(array, others) %}{{ array }} @> {{ others }}{% endmacro %}
{% macro standard__holds_any(array, others) %}{{ array }} && {{ others }}{% endmacro %}
{% macro standard__joined(array, separator) %}array_to_string({{ array }}, {{ separator }}){% endmacro %}

{% macro standard__split(text, separator) -%}
string_to_array({{ text }}, {{ sqlassoc.literal(separator) }})
{%- endmacro %}

{# NULL past the end of the list. #}
{% macro standard__element(list, position) %}{{ list }}[{{ position }}]{% endmacro %}

{# A list, which may itself be NULL, with a NULL element added. #}
{% macro standard__with_null(list) %}array_append({{ list }}, null){% endmacro %}

{# Aggregates values into a list, in the order of a place. #}
{% macro standard__list_in_order(value, place) %}array_agg({{ value }} order by {{ place }} asc){% endmacro %}

{# Selects `columns` of `source` once for each element of a list, as `element`.
   If `position` is given, a column of that name counts the elements from 1. #}
{% macro standard__each_element(source, columns, list, element, position=none) -%}
select {{ columns }}, unnest({{ list }}) as {{ element }}
    {%- if position %}, generate_subscripts({{ list }}, 1) as {{ position }}{% endif %}
from {{ source }}
{%- endmacro %}

{# The same for the codes of some `lists`, which ascend, but for the first `skipped` of each. They are called `a`.
   Only an engine with shares is given a `span`, and must then yield just the codes in it. #}
{% macro standard__each_code(lists, columns, skipped, span) -%}
select * from ({{ sqlassoc.dialect("each_element", lists ~ " as lists", columns, "list", "a", "place") }}) as codes
{{- " where place > " ~ skipped if skipped }}
{%- endmacro %}

{# The codes of such a list before a position. Those above `highest` are not needed, and may be left out. #}
{% macro standard__possible_extensions(list, position, highest) -%}
{{ sqlassoc.dialect("before", list, position) }}
{%- endmacro %}

{# `each_element` for a view, over the column `items`. The position is called `place`. #}
{% macro standard__each_item(source, columns, element) -%}
{{ sqlassoc.dialect("each_element", source, columns, "items", element, "place") }}
{%- endmacro %}

{# Equality under which NULL equals NULL. #}
{% macro standard__same(left, right) -%}
{{ left }} is not distinct from {{ right }}
{%- endmacro %}

{% macro standard__array_by_code_point(array) %}{{ array }}{% endmacro %}
{% macro standard__without_repeats(list) %}{{ list }}{% endmacro %}
{% macro standard__ascending(list) %}{{ list }}{% endmacro %}

{# Sums counts. #}
{% macro standard__total(count) -%}
sum({{ count }})
{%- endmacro %}

{# A step of `terms_to_reach` as a fold. `rest` is what is left of the goal in units of the last term,
   and once it is reached, minus the answer. #}
{% macro step_to_goal(ratio) -%}
case when rest <= 0 then rest when rest <= {{ ratio }} then -1 - j else rest / {{ ratio }} - 1 end
{%- endmacro %}

{# Aggregates values into the least that is not NULL. #}
{% macro standard__least_value(value) %}min({{ value }}){% endmacro %}

{# True if a condition holds, and else an error that shows a message. Plain SQL cannot raise one, but a cast can. #}
{% macro standard__true_or_error(condition, message) -%}
cast(case when {{ condition }} then 'true' else {{ message }} end as boolean)
{%- endmacro %}

{# Fails if the engine could not mine in one query. #}
{% macro standard__check_takes_one_query() %}{% endmacro %}

{# The microseconds since 1970 of a date or a timestamp, as a bigint. `type` is the name of its type. #}
{% macro standard__microseconds(time, type) -%}
cast(extract(epoch from {{ time }}) * 1000000 as bigint)
{%- endmacro %}

{% macro standard__appended(list, element) %}array_append({{ list }}, {{ element }}){% endmacro %}
