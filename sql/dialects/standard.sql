{# The forms that an engine gets unless it has its own. #}

{% macro standard__identifier(name) -%}
"{{ name | replace('"', '""') }}"
{%- endmacro %}

{% macro standard__text_literal(text) -%}
'{{ text | replace("'", "''") }}'
{%- endmacro %}

{% macro standard__text_type() %}text{% endmacro %}
{% macro standard__double_type() %}double precision{% endmacro %}

{% macro standard__double(value) -%}
cast({{ value }} as {{ sqlassoc.dialect("double_type") }})
{%- endmacro %}

{# The elements of a list before a position, which counts from 1. #}
{% macro standard__before(list, position) -%}
{{ list }}[:{{ position }} - 1]
{%- endmacro %}

{% macro standard__without(list, position) -%}
{{ list }}[:{{ position }} - 1] || {{ list }}[{{ position }} + 1:]
{%- endmacro %}

{% macro standard__element(list, position) -%}
{{ list }}[{{ position }}]
{%- endmacro %}

{% macro standard__holds_all(array, others) -%}
{{ array }} @> {{ others }}
{%- endmacro %}

{# An array of items as a user would write it, given their type's name. #}
{% macro standard__items_literal(items, type) -%}
{%- set array = "array[" ~ sqlassoc.literals(items | map("string") | list) ~ "]" -%}
{{ array if type == "text" else "cast(" ~ array ~ " as " ~ type ~ "[])" }}
{%- endmacro %}

{# Selects `columns` of `source` once for each element of a list, as `element`.
   If `position` is given, a column of that name counts the elements from 1. #}
{% macro standard__each_element(source, columns, list, element, position=none) -%}
select {{ columns }}, unnest({{ list }}) as {{ element }}
    {%- if position %}, generate_subscripts({{ list }}, 1) as {{ position }}{% endif %}
from {{ source }}
{%- endmacro %}

{# The same for a view, over the column `items`. The position is called `place`. #}
{% macro standard__each_item(source, columns, element) -%}
{{ sqlassoc.dialect("each_element", source, columns, "items", element, "place") }}
{%- endmacro %}

{# Statements that an engine may not need. An empty statement is skipped. #}
{% macro standard__unset(name) %}{% endmacro %}
{% macro standard__lock(key) %}{% endmacro %}
{% macro standard__grants(run, name) %}{% endmacro %}
{% macro standard__index(run, table, column, method) %}{% endmacro %}
{% macro standard__analyze(table) %}{% endmacro %}

{# Yields something if all statements of a transaction see the same rows of a table. #}
{% macro standard__transaction_is_snapshot() %}{% endmacro %}

{# Each yields something if it is true of the engine. #}
{% macro standard__counts_in_arrays() %}{% endmacro %}
{% macro standard__counts_faster_in_order() %}{% endmacro %}

{# Ends a subquery whose columns are to be computed once, where the engine would inline them. #}
{% macro standard__fence() %}{% endmacro %}

{# Yields into how many queries, joined by `union all`, the counting of a batch is split. #}
{% macro standard__shares_of_batch(n_pairs, n_groups) %}1{% endmacro %}

{% macro standard__rows_at_once(run) %}{{ run.n_rows }}{% endmacro %}

{# Equality under which NULL equals NULL. #}
{% macro standard__same(left, right) -%}
{{ left }} is not distinct from {{ right }}
{%- endmacro %}

{% macro standard__array_by_code_point(array) %}{{ array }}{% endmacro %}

{# Sums counts. #}
{% macro standard__total(count) -%}
sum({{ count }})
{%- endmacro %}

{# Yields a relation that all threads can share in scanning. #}
{% macro standard__spread(relation, n_rows) -%}
{{ relation }}
{%- endmacro %}
