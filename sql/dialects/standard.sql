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

{# Fails on text that is no number, with that text in the message. #}
{% macro standard__strict_double(text) %}{{ sqlassoc.standard__double(text) }}{% endmacro %}

{% macro standard__matches(text, pattern) %}{{ text }} ~ {{ sqlassoc.literal(pattern) }}{% endmacro %}

{# A relation of one column, from 0. #}
{% macro standard__integers_below(n) %}generate_series(0, {{ n - 1 }}){% endmacro %}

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
{% macro standard__split(text, separator) %}string_to_array({{ text }}, {{ sqlassoc.literal(separator) }}){% endmacro %}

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

{# The same for a view, over the column `items`. The position is called `place`. #}
{% macro standard__each_item(source, columns, element) -%}
{{ sqlassoc.dialect("each_element", source, columns, "items", element, "place") }}
{%- endmacro %}

{% macro standard__run_statements(run, step, statements) -%}
{%- do sqlassoc.run_statement(run, step, statements | join(";\n")) -%}
{%- endmacro %}

{# For an engine that publishes by switching a pointer: see spark/publishing.sql. #}
{% macro standard__stored_kind(kind) %}{{ kind }}{% endmacro %}
{% macro standard__view_query(run, query) %}{{ query }}{% endmacro %}
{% macro standard__pin(run, stored) %}{% endmacro %}
{% macro standard__sweep(run, name) %}{% endmacro %}

{# Adds to `unmarked` the names of those relations that lack the mark which we gave them, and so are
   someone else's. `records` are rows of sqlassoc_relations, of one run, whose relations exist.
   It only reads, and of `run` only the session, database, schema and namespace. An engine marks a
   view in `view_query`. A relation that release 0.1.0 made must not be reported for having no mark. #}
{% macro standard__find_unmarked(run, records, unmarked) %}{% endmacro %}

{# Yields something if a stored table needs other column types for its new rows. `queries` has those by
   the table's name. An engine whose `refill` takes the new rows' types needs no answer. #}
{% macro standard__outgrows(run, queries) %}{% endmacro %}

{# For an engine that loses attachments or grants with a relation: see stages/attachments.sql. #}
{% macro standard__read_attachments(run, results, attachments) %}{% endmacro %}
{% macro standard__read_access(run, names, access) %}{% endmacro %}
{% macro standard__restore_access(run, results, before) %}{% endmacro %}

{% macro standard__check_name(option, name) %}{% endmacro %}
{% macro standard__tuning(settings, stage) %}{% endmacro %}
{% macro standard__without_repeats(list) %}{{ list }}{% endmacro %}

{# Two names are the same object if this makes them equal. #}
{% macro standard__folded(name) %}lower({{ name }}){% endmacro %}

{# Statements that an engine may not need. An empty statement is skipped. #}
{% macro standard__unset(name) %}{% endmacro %}
{% macro standard__lock(key) %}{% endmacro %}
{% macro standard__index(run, table, column, method) %}{% endmacro %}
{% macro standard__analyze(table) %}{% endmacro %}

{# Yields something if all statements of a transaction see the same rows of a table. #}
{% macro standard__transaction_is_snapshot() %}{% endmacro %}

{# Each yields something if it is true of the engine. #}
{% macro standard__views_block_drops() %}{% endmacro %}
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

{# A hint, right after `select`, that one relation of a join is the one to hash. #}
{% macro standard__small_side(alias) %}{% endmacro %}

{# Sums counts. #}
{% macro standard__total(count) -%}
sum({{ count }})
{%- endmacro %}

{# Yields a relation that all threads can share in scanning. #}
{% macro standard__spread(relation, n_rows) -%}
{{ relation }}
{%- endmacro %}
